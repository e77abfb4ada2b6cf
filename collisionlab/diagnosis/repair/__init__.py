"""Find where a mistake is, by trying small edits of the learner's own source.

When an edited copy is right on every scene, the edit shows the place. The idea is from Singh,
Gulwani and Solar-Lezama, "Automated Feedback Generation for Introductory Programming Assignments".
"""

from collisionlab.diagnosis.repair.search import Allowance, find_repair
from collisionlab.diagnosis.repair.suspect import Repair, Suspect

__all__ = ["Allowance", "Repair", "Suspect", "find_repair"]
