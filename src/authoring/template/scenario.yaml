# What holds in every language. The words are in en.yaml and zh.yaml; one of the two is enough.
# category: goal, scope, process, data, permission, acceptance or constraint. weight: 1 to 3.
facts:
  goal.interruptions: { category: goal, weight: 2 }
  # A vague wish, and the deep fact that pins it down.
  goal.quick: { category: goal, trait: vague }
  goal.one-minute: { category: goal, weight: 2, parent: goal.quick }
  process.booking: { category: process, weight: 3 }
  # A deep fact: it comes out only for a specific question, or a follow-up on its cue.
  process.no-show: { category: process, weight: 3, parent: process.booking }
  # Something that the stakeholder does not know.
  data.calendar: { category: data, trait: unknown }
