title: Booking meeting rooms
role: Office manager
persona: Friendly and always in a hurry. Takes the office's customs for granted.
opening: I spend half my day booking meeting rooms for people. Could an agent do that for me?

facts:
  goal.interruptions:
    # Learners may see the topic, so it must not give the answer away.
    topic: Why the project is needed
    statement: I get about 40 booking requests a day, and each one interrupts my other work.
    # A live reply has stated the fact when it has every anchor. A list inside gives alternatives.
    anchors: [40, [booking, request]]
    # The offline stakeholder learns from these. The first is also the last step of a hint.
    questions:
      - What problem are you trying to solve?
      - Why do you need this now?
      - How many requests do you get a day?
      - What is the biggest pain point today?
  goal.quick:
    topic: How booking should feel
    statement: It has to be quick, or people will just come to my desk again.
    anchors: [[quick, fast]]
    questions:
      - What should the experience be like for staff?
      - What matters most to the people who use it?
      - What would make colleagues happy with it?
  goal.one-minute:
    topic: The target for speed
    statement: By quick I mean a confirmed room within 60 seconds of asking.
    anchors: [60, second]
    # Said in passing after the parent fact.
    cue: I did once time myself, to see what it would have to beat.
    # Short questions that mean this fact only just after its cue or its parent.
    followUps: [How quick is quick?, What was the time?, Can you put a number on it?]
    questions:
      - How quickly must a booking be confirmed?
      - How long may someone wait for an answer?
      - Is there a response time target?
  process.booking:
    topic: How a room is booked
    statement: People tell me the time and the head count, and I give them the smallest free room, for 2 hours at most.
    anchors: [smallest, 2]
    questions:
      - Walk me through a booking.
      - How do you choose which room to give?
      - How long can a room be booked for?
      - What is the process today?
  process.no-show:
    topic: Rooms that are booked but not used
    statement: If nobody has turned up after 15 minutes, the booking is cancelled and the room is free again.
    anchors: [15, [cancel, release]]
    cue: Mind you, a booked room isn't always a room with people in it.
    followUps: [Why is it empty?, What do you do then?, What happens in that case?]
    questions:
      - What happens if nobody shows up?
      - Do people book rooms and then not use them?
      - When is an empty room released?
  data.calendar:
    topic: Access to the calendar system
    statement: I don't know whether other software can write to our calendar. You would have to ask IT.
    anchors: [calendar]
    questions:
      - Does the calendar have an API?
      - Which system holds the bookings?
      - Can we integrate with your calendar software?

# Unscored, but it keeps the conversation natural.
background:
  office:
    topic: The office and its rooms
    statement: We are a design firm on one floor, with six meeting rooms.
    questions:
      - Tell me about the company.
      - How many rooms are there?

# Questions that get "nothing has been decided".
undecided:
  - What is the budget?
  - When is the deadline?
  - Should the agent have a name?
