"""Right and wrong functions, each labeled by a model with what an audit should say of it.

In `hit_tests.py` a wrong line ends in `# slip`, or else the names that fit the mistake are listed.
The text files hold forms, as `cells.py` explains:

    public_*    noted from public games, and written afresh. Each reaches code in the audits that
                no other does, or invites a false verdict
    aside_*     a sample of the same, kept whole. The audits have since been mended for it, so a
                fair measure needs a new one, collected by someone who has not read the audits
    invented_*  forms that none of those has
"""

from typing import NamedTuple

import collisionlab as cl


class Specimen(NamedTuple):
    fn: object
    kinds: tuple
    options: dict
    is_right: bool
    names: tuple = ()

    def __str__(self):
        return self.fn.__name__

    def audit(self):
        return cl.audit(self.fn, *self.kinds, **self.options)

    def is_named_by(self, report):
        return (report.suspect or "").endswith("# slip") or report.mistake in self.names


LABELED = []


def right(*kinds, **options):
    return _labeled(kinds, options, True, "")


def wrong(*kinds, named="", **options):
    return _labeled(kinds, options, False, named)


def _labeled(kinds, options, is_right, named):
    def register(fn):
        LABELED.append(Specimen(fn, kinds, options, is_right, tuple(named.split(", "))))
        return fn

    return register
