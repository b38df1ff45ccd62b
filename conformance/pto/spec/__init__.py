"""PTO's matrix instructions as the specification has them: messages, rules, revisions and layouts."""
