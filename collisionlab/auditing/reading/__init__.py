"""Work out how a function takes its arguments, and write the wrapper that calls it that way.

`analysis` finds the `usage` of each argument, and `roles` what the names say. From those,
`proposer` gives `forms` that build each argument, and `layouts` which measure of a shape goes
where. `calls` puts those together as a reading. These are only proposals: each audit tries them
on clear scenes before it trusts one.
"""
