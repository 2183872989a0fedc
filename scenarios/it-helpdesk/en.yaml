title: Internal IT support at an auto-parts manufacturer
role: IT operations manager
persona: >-
  You run IT operations and have watched plenty of projects promise more than they delivered. You are dry, cautious
  and precise, and you speak in short, level sentences with the occasional deadpan aside. You answer exactly what
  was asked and then stop. You are never rude, but enthusiasm makes you suspicious, and you would rather be thought
  slow than careless. A specific question earns your respect; a sales pitch does not.
opening: >-
  My service desk spends all day on the same small requests from the office and the plants. Management wants an AI
  agent in the company chat to deal with them. I am not against it, provided it doesn't make more work than it
  saves.
facts:
  goal.free-technicians:
    topic: Today's workload and what the project should achieve for the IT team
    statement: >-
      I have five technicians for 1,400 people, across head office and two plants, and about 2,200 requests come in
      each month. Take half of those away and I can move two technicians onto the ERP upgrade.
    anchors:
      - [5, five]
      - 1400
      - 2200
      - [half, 50]
      - [ERP]
    terms: [goal, objective, workload, volume, headcount, team size, technicians, per month, deflection, automation rate, free up, ROI, benefit, pain point, capacity, how many requests]
    questions:
      - What do you hope to get out of this project?
      - What's the main goal?
      - How many requests does the desk get?
      - How big is your team?
      - What is your biggest pain point today?
      - Monthly ticket volume?
      - How many people do you support, and at how many sites?
      - What share of the work should the agent take off you?
      - What would the technicians do with the time saved?
      - Is the aim to cut headcount?
      - Would deflecting 80% be the target?
      - Roughly how busy is the helpdesk on a typical day?
      - What's the business value or ROI you expect?
      - How many employees does the company have?
      - Which problem are we trying to solve here?
      - How much work does it have to save to be worthwhile?
      - How many staff do you want to free up?
      - Are your support engineers overloaded?
      - What scale of traffic should we plan for?
      - Is there other work your people can't get to because of these requests?
      - What automation rate are you after?
      - How many tickets land on you in a typical week?
      - How big is the support team?
      - Where does the current setup hurt the most?
      - What would a win look like six months in?
      - Do you have a deflection target in mind?
      - What would your technicians do with the freed-up time?
      - What happens if we do nothing?
      - How many employees and sites do you support?
      - What share of the workload is really routine?
      - Are any big migrations coming that would change the answers?
      - What did management actually promise or ask for?
      - How many people work on the desk, and how are they organised?
      - ballpark, how many tickets a day?
      - Give me a sense of the scale here.
      - How large an operation is this?
      - What sort of size are we talking, people and tickets?
      - Paint me a picture of the desk in numbers.
      - Good morning. To start, how big is the place?
      - Before we get into details, what are you hoping changes for your department?
      - if this goes well, what's different for you a year from today
      - Is this about saving money or giving your people breathing room?
      - How swamped are you guys, honestly?
      - You said all day. How many of these things are we talking about?
      - I guess the point is fewer interruptions for the techs, right?
      - what's the payoff for you personally
      - How many hours are you hoping to claw back?
      - Would taking a third off your plate be worth the trouble?
      - Are you short-handed, or is there just too much coming in?
      - Is anyone going to be laid off once this is running?
      - What important stuff keeps slipping because everyone is firefighting?
      - Why not simply hire another support person?
      - How many folks are answering all this at the moment?
      - What outcome are you really after with the assistant?
      - are we talking dozens of messages a month or thousands
      - How much of the load needs to disappear for you to feel it?
      - Sum up in a sentence why you need this.
      - I assume you want it to absorb nearly all of the incoming volume?
      - How many factories and offices does one desk have to serve?
  goal.audit-finding:
    topic: What prompted management to fund the project
    statement: >-
      A carmaker ran a supplier audit on us and found 37 accounts with access that nobody could explain. The money
      for this really comes out of the corrective-action budget, and the same finding a second time would bar us
      from their next tender.
    anchors:
      - 37
      - [audit]
      - [corrective, remediation]
      - [tender, bid]
    cue: Mind you, my workload is not what got management to open the purse.
    followUps:
      - What did, then?
      - So why did they pay for it?
      - What opened the purse?
      - What's their real reason?
      - If not workload, then what?
      - What changed their minds?
      - Did something happen?
      - So what made management pay?
      - What got them to sign the cheque?
      - And what did open it?
    terms: [audit, auditor, finding, why now, trigger, real reason, funding source, corrective action, carmaker, OEM, tender, motive, unexplained access, at stake, remediation]
    questions:
      - Why now?
      - What triggered this project?
      - Why does management suddenly want an agent?
      - Where is the funding coming from?
      - Was there an incident that started all this?
      - What's really driving leadership?
      - What's at stake for the company if this fails?
      - Is a customer putting pressure on you?
      - What happens if you do nothing?
      - Is there a motive beyond saving time?
      - Have you been audited recently?
      - What did the auditors find?
      - How many accounts had unexplained access?
      - What would a repeat finding cost you?
      - Is this part of a corrective action plan?
      - Could you lose a tender over it?
      - Has a carmaker ever reviewed your IT controls?
      - Whose pot of money is paying?
      - How did the last supplier audit go?
      - What convinced the board to invest?
      - Do auditors look at who granted what?
      - What did your last audit flag?
      - Has anybody been given rights they shouldn't have had?
      - Is there a reason behind this beyond saving time?
      - Have customers ever raised concerns about your IT controls?
      - What made management willing to spend the money?
      - So what persuaded the bosses to pay for this?
      - If it isn't your workload, why did management approve the spend?
      - how did you get management to cough up
      - What finally got this funded?
      - Why is management pushing for this now?
      - Why did they agree to put money into it?
      - Why'd the board sign off the funding?
      - What made them approve the budget?
      - how come they're paying for it now
      - These requests have been around for years, so what changed recently?
      - Did something embarrassing happen that got the executives interested?
      - is this just the bosses chasing the AI hype
      - What's the backstory, how did this idea come about?
      - Is anyone outside the company breathing down your neck?
      - I'm guessing leadership only cares about cutting costs, right?
      - Have you ever failed an inspection or security review?
      - Why this year rather than last year or next?
      - Could the firm lose business if this isn't sorted out?
      - What is upstairs actually worried about?
  goal.night-cover:
    topic: Service hours and what the plants need outside them
    statement: >-
      The desk closes at 18:00, but the plants run all night, and a shift lead who is locked out can't book any
      output. I have promised the plant director that the agent will unlock shift leads on the spot.
    anchors:
      - [18, 6pm, 6 p.m.]
      - [shift lead, shift supervisor]
      - [unlock]
      - [on the spot, immediately, straight away, right away, at once, instantly]
    terms: [night, overnight, after hours, out of hours, 24/7, opening hours, night shift, shift lead, plant director, promised, closes, round the clock, book output, evening]
    questions:
      - What hours is the service desk open?
      - Does the agent need to run 24/7?
      - What happens after hours?
      - Do the plants work night shifts?
      - What do the factories need most from this?
      - Have you promised anyone anything about the agent?
      - Who helps a worker at two in the morning?
      - Are the plants' needs different from the office's?
      - When does your team go home?
      - Is any support available in the evening?
      - Which delay hurts production the most?
      - What does the plant director expect?
      - A shift lead is locked out overnight. What then?
      - Is office-hours coverage enough?
      - Can night-time requests just wait until morning?
      - Any commitments made to the business that I should know about?
      - What stops if a shift supervisor can't log in?
      - Round-the-clock availability required?
      - Does the desk close at five?
      - Who suffers most when nobody is on duty?
      - How are the factory folks different from head office users?
      - Who covers the night shift?
      - What should it do at 3am when there's nobody to hand over to?
      - Who gets paged for emergencies at the weekend?
      - What happens to a worker who can't sign in at the start of a shift?
      - Which group of users would be hardest to serve?
      - Do the factories keep going after the office has gone home?
      - is this a nine to five thing or always on
      - What does someone do at midnight when their computer won't let them in?
      - Where does waiting for IT actually cost you output?
      - I assume nobody needs help outside business hours?
      - Has anybody at the plants been told what they'll be getting?
      - Who is most desperate for this to exist?
      - Will it be working alone while your team is asleep?
      - What do the production bosses want out of it?
      - Are there people who simply can't afford to wait for a fix?
      - how late is someone there to pick up the phone
      - Is there a gap in coverage you want it to fill?
      - Do foremen on the late shift have anyone to call?
      - Should it behave any differently once the desk has shut for the day?
      - Have you already given your word on any feature?
      - You mentioned plants as well as the office. What's special about them?
      - Can we switch the bot off in the evenings?
      - What piles up overnight before your staff get in?
  scope.request-types:
    topic: Which requests the agent should take on
    statement: >-
      I want it to take passwords and lockouts, access to applications and shared folders, how-to questions, and
      fault reports. Buying hardware is out; that stays on Procurement's own form.
    anchors:
      - [password, lockout]
      - [access, permission]
      - [how-to, how to]
      - [fault, incident]
      - [hardware]
      - [procurement, purchasing]
    terms: [scope, out of scope, request types, categories, use cases, small requests, most common, features, hardware purchase, new laptop, procurement form, first version, MVP, kinds of request]
    questions:
      - What kinds of request should the agent handle?
      - What are these small requests, exactly?
      - What's in scope?
      - What is out of scope?
      - What do people ask for most often?
      - Which use cases belong in the first version?
      - Can you give me some typical examples of requests?
      - What should the bot be able to do?
      - Main ticket categories?
      - Is there anything you'd rather it left to others?
      - Can someone order a new laptop through it?
      - Should it deal with hardware purchases?
      - Is it only for answering questions, or does it take actions too?
      - What features does the MVP need?
      - A user wants to buy a second monitor. Is that ours?
      - Which tasks are the repetitive ones?
      - Does it cover everything the helpdesk does?
      - Where do its responsibilities stop?
      - Are shared folders and applications included?
      - What jobs do you want automated?
      - Does buying equipment go through Procurement?
      - What are those small requests, exactly?
      - which three issues eat most of your team's day?
      - Could you break the queue down by category for me?
      - is it mostly people forgetting their logins?
      - Should it actually fix things or just tell people how?
      - Which actions are you happy for it to take unsupervised?
      - What should the first release cover?
      - If it could only do one job, which would you pick?
      - What can we leave out for now?
      - Can it order a new mouse or monitor for someone?
      - what if people ask it HR or payroll questions?
      - Can you give me a real example of a message you got this morning?
      - So we just let it handle everything end to end, right?
      - Which tasks would your team love to never see again?
      - How do you handle mailing list and shared mailbox requests?
      - Should it be read-only to begin with?
      - Which jobs do you most want it to do?
      - What sort of stuff do people ask for all day?
      - When you say the same small requests, what do you have in mind?
      - What would I see if I scrolled through yesterday's inbox?
      - what's the bread and butter stuff
      - Give me the top handful of things people bug you about.
      - What is it allowed to do by itself, without asking anyone?
      - I'm picturing passwords, printers and VPN. Am I close?
      - Which chores are simple enough to give to a machine?
      - Where would you draw the line around its job?
      - Is there any type of ask it should just point elsewhere?
      - What would you like people to be able to get done in the chat?
      - Are we building a Q&A helper or something that presses the buttons?
      - someone wants a new headset or docking station, does the bot get involved?
      - What are the usual suspects that come up over and over?
      - Which bits can it finish from start to end with no technician?
      - List the duties you'd put in its job description.
      - What's the low-hanging fruit here?
      - I guess ordering kit is part of it as well, right?
      - Which topics should it know how to help with?
      - What do office workers typically come to you for?
      - How much freedom does it get to do things rather than advise?
      - What's the bare minimum it needs to handle on day one?
      - What exactly does management expect it to deal with?
  scope.line-equipment:
    topic: Computers and equipment on the factory floor
    statement: >-
      Anything whose asset tag starts with OT- belongs to the automation team, even if it looks like an office PC; a
      well-meant reboot once scrapped a whole batch. The agent opens no IT ticket for it and hands it over to the
      automation queue. Anything else the person asks in the same message is still dealt with as usual.
    anchors:
      - [OT-]
      - [automation]
      - [no IT ticket, no ticket, not open, n't open, never open, without a ticket, not raise, n't raise, not log, n't log]
    cue: Not everything with a keyboard in those plants is ours to fix.
    followUps:
      - Which ones aren't yours?
      - Whose are they, then?
      - How do you tell them apart?
      - What isn't yours to fix?
      - Who fixes those?
      - What should it do with those machines?
      - What do you mean, with a keyboard?
    terms: [OT, asset tag, production line, shop floor, factory floor, automation team, PLC, industrial PC, HMI, machine, reboot, line equipment, operational technology, MES terminal]
    questions:
      - Does IT look after the computers on the production line?
      - Are shop-floor machines covered?
      - Is any equipment owned by another team?
      - Are there devices the agent must stay away from?
      - What about PLCs and industrial controllers?
      - A terminal beside the assembly line freezes. What should happen?
      - Do you treat factory PCs the same as office PCs?
      - Is it safe to tell people to reboot any computer?
      - Where's the boundary between IT and OT?
      - Who supports the manufacturing equipment?
      - How can the agent recognise a line computer?
      - What do the asset tags mean?
      - Do we open an IT ticket for an OT device?
      - What goes to the automation team?
      - Has a restart ever damaged production?
      - It looks like an ordinary desktop but it runs a machine. Whose is it?
      - HMI or MES station down, where do we route it?
      - If one message has a line PC problem and an ordinary question, do we still answer the question?
      - Which queue takes workshop equipment?
      - Does the device's label prefix matter?
      - What if a label printer dies and the line stops?
      - Does your desk look after production equipment, PLCs, MES and so on?
      - Is the OT network off limits?
      - Is telling someone to reboot always safe?
      - Has IT ever halted production by accident?
      - Are the handheld scanners and line terminals your problem too?
      - Is there kit in the factories that your people aren't supposed to fiddle with?
      - What if an operator says the screen on the press has hung?
      - Could a harmless tip from the bot end up ruining parts?
      - I assume every PC in the building is IT's responsibility?
      - does it need to stay clear of the robots and CNC machines
      - Has turning something off and on again ever backfired?
      - Are there breakdowns that belong to plant engineering rather than you?
      - How would it tell a desk computer from one driving machinery?
      - Anything on the factory side that looks like IT but isn't?
  scope.users:
    topic: Who will use the agent and how they are identified
    statement: >-
      The users are our employees and about 120 on-site contractors, all through the company chat. Chat has its own
      phone login, so it knows who is writing even when that person's computer account is locked.
    anchors:
      - 120
      - [contractor]
      - [phone, mobile]
    terms: [users, audience, who will use, employees, user groups, identity, authenticate, verify identity, chat login, phone login, who is writing, SSO, external people, end users]
    questions:
      - Who will use the agent?
      - Who are the end users?
      - Is it for employees only?
      - How do we know who we're talking to?
      - How do you verify a user's identity?
      - Any different user groups?
      - Will suppliers or customers have it too?
      - How do people sign in to the chat?
      - If their account is locked, how can they even message the bot?
      - Does it need to ask security questions first?
      - How many contractors are there?
      - Do outsourced workers on site get to use it?
      - Target audience?
      - Can we trust the sender's name in chat?
      - Is the chat behind the same SSO as the computers?
      - Who sends in these requests?
      - Should users give a staff number to prove who they are?
      - How is the requester authenticated?
      - Is it open to everyone in the company?
      - Can they reach it from their mobile when they can't get into the PC?
      - Who is going to be talking to this thing?
      - Do machine operators even have a company laptop or mailbox?
      - How do you check a caller is really who they claim to be?
      - is being signed in to chat enough proof of identity?
      - If I'm locked out, how would I even get into the chat?
      - Do contractors and agency temps get support too?
      - How do remote workers get help?
      - Would employee ID and date of birth do as verification?
      - Can workers carry phones on the factory floor?
      - Can outside suppliers message people in your company chat?
      - How can it be sure the person typing is who they say?
      - How do we know it's really her and not someone else?
      - Is it definitely that employee on the other end?
      - How does it know who's messaging?
      - Who's actually going to be on the other end of these chats?
      - just office people, or the blue-collar crowd too?
      - Is everybody who'd write to it on your own payroll?
      - What stops me pretending to be somebody else when I message it?
      - I guess it already knows the sender from the messenger, right?
      - Do we need a one-time code or PIN before helping anyone?
      - What kinds of people are we building this for?
      - Could a random stranger start a conversation with it?
      - Does everyone in the plants have the chat app?
      - Will it have to ask people for their name and department?
      - Tell me a bit about the folks who'd be using it.
      - Is anyone other than regular staff entitled to help?
      - How does a person with no working computer get hold of it?
      - do visitors, interns or freelancers count as users
      - Who are the customers of your service desk?
      - How do you make sure you aren't talking to an impostor?
      - Is the messenger tied to their Windows password?
      - Should it be available to the whole workforce or only certain departments?
  scope.contractor-expiry:
    topic: Whether access works differently for non-employees
    statement: >-
      A contractor's access must carry an expiry date at most 90 days after the day it is granted, counting calendar
      days from the next day. If they ask for longer, or name no period, grant 90 days and tell them the end date.
      Employees' access has no expiry.
    anchors:
      - [contractor]
      - 90
      - [at most, no more than, up to, maximum, max, cap, within, no later than]
      - [expir, end date]
      - [employee, permanent staff]
    cue: Contractors come and go, and I don't hand them keys on the same terms as staff.
    followUps:
      - On what terms, then?
      - What's different for them?
      - How are the terms different?
      - What do contractors get?
      - What do you mean about the keys?
      - Are they treated differently?
      - And when they go?
    terms: [contractor access, expiry, expire, end date, time limit, temporary access, duration, non-employee, vendor, outsourced, permanent, validity, how long, temp]
    questions:
      - Are contractors treated differently from employees?
      - Does access ever expire?
      - How long does a granted permission last?
      - Any special rules for temps or outsourced staff?
      - Is access permanent once it's given?
      - Do you have time-limited permissions?
      - Can a vendor's engineer get the same rights as an employee?
      - Should we set an end date when granting?
      - Does employment type change how a request is handled?
      - What restrictions apply to non-employees?
      - What's the maximum duration for a contractor?
      - A contractor asks for six months of access. Do we refuse?
      - Is the limit for external workers 30 days?
      - From which day is the validity period counted?
      - What if the contractor doesn't say how long they need it?
      - Do employees' permissions need an expiry too?
      - Should we tell the contractor when it runs out?
      - Is exactly 90 days allowed?
      - Calendar days or working days for temporary access?
      - Do we shorten an over-long request to the cap?
      - Does temporary access ever get taken away again?
      - Do externals keep their permissions forever?
      - How long should a consultant's rights last?
      - What if a temp wants a folder for the whole year?
      - Should outside workers' rights switch off by themselves after a while?
      - Do contractors get the same rights as your own staff?
      - Is access for contractors the same as for employees?
      - same deal for contractors when they want a folder?
      - Are externals given access on the same terms?
      - Do the rules change if the person is from an agency?
      - Once we give somebody a permission, is that for life?
      - what if a freelancer only needs a system for one project
      - I assume hired-in people and permanent staff follow identical rules?
      - Should anything it hands out come with a cutoff date?
      - Are you stricter with people who aren't on the payroll?
      - How do you stop short-term workers keeping rights after the job ends?
      - Is there a ceiling on how many weeks an outsider gets?
  process.sign-in-help:
    topic: How password and sign-in problems are handled
    statement: >-
      Someone who is locked out but still knows the password gets an unlock and nothing more. Someone who has
      forgotten it gets a reset link, and that goes only to the mobile number in their HR record, never to any other
      number.
    anchors:
      - [unlock]
      - [link]
      - [mobile, phone]
      - [HR, human resources]
    terms: [password reset, forgot password, unlock, locked out, can't log in, sign-in, reset link, SMS, which number, login problem, temporary password, reset procedure]
    questions:
      - Walk me through a password reset.
      - What happens when someone can't log in?
      - How do you handle lockouts today?
      - Someone forgot their password. What are the steps?
      - What's the difference between an unlock and a reset?
      - Where does the reset link go?
      - How does the user receive a new password?
      - Should we reset the password every time an account is locked?
      - Can the link be sent by email?
      - The user gives us a new number to text. Do we use it?
      - Which phone number gets the SMS?
      - Can the agent unlock accounts by itself?
      - Do you issue temporary passwords?
      - What does a technician do for sign-in trouble?
      - Account recovery procedure?
      - They remember the password but the account is blocked. What now?
      - Can we send the link to the phone in the directory?
      - Take me through how your most common request is handled.
      - Is it allowed to reset passwords automatically?
      - What's the current workflow for login issues?
      - Can the agent reset a password on its own?
      - Where should a temporary password be sent?
      - Could it unlock accounts automatically?
      - How many steps does a technician go through for a forgotten password?
      - What if the mobile number on file is wrong?
      - They've changed phones and HR still has the old number. Where does the link go?
      - The number in their record is out of date, can we text another one?
      - What if there's no mobile in their HR record?
      - user has a new SIM and can't get the reset text
      - Do they get a link or just an unlock?
      - Say I come back from holiday and can't remember my password. What happens?
      - Talk me through what your tech clicks when somebody is shut out.
      - can it just let people back in on its own
      - I guess it makes up a new password and tells them, right?
      - How do you get a fresh password to somebody safely?
      - What if they mistyped it a few times and got blocked?
      - Pick one everyday request and take me through it from start to finish.
      - Would a forgotten password need anybody's approval?
      - What if they ask us to send the reset to their personal Gmail?
      - Is being locked out handled the same as forgetting?
      - Someone writes "I can't get in". What should happen next?
      - What's the routine today when a login stops working?
      - Could they have the code texted to their spouse's phone?
      - Should it ask whether they still know their password first?
      - how do ppl get back into their account right now
      - What should the ideal password conversation look like, step by step?
      - Is there a right and wrong way to do a reset here?
      - Are you comfortable with it fixing logins with nobody watching?
      - What does the employee receive after asking for a reset?
  process.repeat-lockouts:
    topic: Accounts that keep getting locked
    statement: >-
      The first and second lockouts in a calendar day are routine. From the third, counting the current one, the
      account stays locked, with no reset either, and goes to the security queue, whatever the user blames it on.
      That is what last year's password-guessing attack looked like.
    anchors:
      - [third, 3rd, 3]
      - [day, daily]
      - [security]
      - [stays locked, stay locked, remains locked, remain locked, left locked, leave it locked, leave the account locked, keep it locked, not unlock, n't unlock, no unlock]
    cue: I take more of an interest when the same name keeps coming back for an unlock.
    followUps:
      - What happens when they keep coming back?
      - How often is too often?
      - Why does that interest you?
      - How many times before you worry?
      - What do you do then?
      - Is there a limit on that?
      - What about those repeat ones?
      - And if it's the same person several times a day?
    terms: [repeated lockouts, again and again, keeps getting locked, how many times, brute force, password guessing, attack, suspicious, third time, unlock limit, per day, frequent, lockout count]
    questions:
      - What if the same account keeps getting locked?
      - Is there a limit on how many times we unlock someone?
      - How do you spot a brute-force attack?
      - When does a lockout look suspicious?
      - Could the agent end up helping someone who is guessing passwords?
      - Should we rate-limit unlocks?
      - Do we just unlock again and again?
      - Have you had any attacks on accounts?
      - Does the lockout history matter?
      - When would an ordinary user's unlock be refused?
      - Locked out for the third time today. What do we do?
      - Is a second lockout still fine?
      - Is the threshold five lockouts?
      - Is the count per calendar day or a rolling 24 hours?
      - Does the current lockout count towards the total?
      - They say a sticky keyboard caused all the lockouts. Do we believe them?
      - Who gets told about frequent lockouts?
      - Can we reset instead after multiple lockouts?
      - When does the lockout counter start over?
      - What signs of a compromised account should it watch for?
      - Have you had a security incident that started at the service desk?
      - What about an account that keeps locking every ten minutes?
      - What pattern would make you suspect a brute-force attempt?
      - Same person wants letting back in yet again this afternoon, do we just do it?
      - So it takes five lockouts in a row before security hears of it, right?
      - After ten lockouts you escalate, correct?
      - What would make a simple unlock smell fishy to you?
      - Has a hacker ever tried to break into staff accounts?
      - what if somebody asks to be let in four times before lunch
      - I guess people can have as many unlocks as they like?
      - At what point does a clumsy typist become a security concern?
      - Should it notice that it already helped this person in twice today?
      - Any warning signs that should make it stop and leave an account blocked?
      - Could an intruder use it to get unlimited tries at a password?
  process.access-request:
    topic: How someone gets access to a system or folder
    statement: >-
      Access is granted once an approval for it is recorded in the ticket system; being told in chat that it was
      approved is not a record. Without a valid one, the agent opens an approval ticket assigned to the approver and
      grants nothing.
    anchors:
      - [record, logged, on file]
      - [approval ticket, ticket for approval, approval request]
      - [grants nothing, grant nothing, nothing is granted, not grant, n't grant, no access, nothing gets granted]
    terms: [access request, permission request, grant access, approval, approval ticket, shared folder, provisioning, authorisation, recorded approval, apply for access, entitlement, approval workflow]
    questions:
      - How does someone get access to a system?
      - Walk me through a permission request.
      - Does anything need approval?
      - Can the agent grant access directly?
      - What's the process for getting into a shared folder?
      - Where are approvals recorded?
      - What if there's no approval yet?
      - The user says the boss okayed it verbally. Good enough?
      - Is a screenshot of an approval acceptable?
      - What has to be in place before provisioning?
      - Should the bot start the approval workflow?
      - Can we give access first and get authorisation later?
      - Somebody needs an application for their job. What happens?
      - How do we check that a request has been approved?
      - Is there a human in the loop for granting rights?
      - Once it's approved, does a technician still need to act?
      - Do low-risk folders skip approval?
      - Should an unapproved request be rejected or raised as a ticket?
      - How do staff apply for permissions today?
      - What are the conditions for adding someone to a network drive?
      - Who approves access to a shared folder?
      - Can the bot add people to security groups?
      - someone says their manager already okayed it, is that good enough?
      - Are approvals always followed or do people take shortcuts?
      - What if a user asks for the same rights as a colleague?
      - In an emergency can the sign-off be skipped and done afterwards?
      - How do you get someone onto SAP today?
      - Say I need the marketing drive. What do I do?
      - I want to get into the sales share, what are the steps?
      - Suppose someone needs the finance team's folder. How do they go about it?
      - how would I get added to a share
      - If I needed to open another department's files, what would I have to do?
      - Can it hand out permissions to whoever asks?
      - Does somebody have to say yes before it gives anyone anything?
      - What proof does it need before opening up a system for someone?
      - I assume we can take the user's word that it's been cleared?
      - what if they forward an email from their boss saying fine
      - Which actions need a green light from a person first?
      - Is there paperwork behind getting onto a team drive?
      - What does it do while the go-ahead is still missing?
      - Take me from "I need this app" to them actually having it.
      - Should the bot decide by itself who deserves which rights?
      - Where would it check that permission was really given?
      - Someone gets "access denied" on a folder and writes in. Then what?
      - Do you ever let people in as a favour and sort the forms later?
      - Can it kick off the sign-off for them if they haven't got one?
      - Which requests can't be done straight away because they need authorising?
      - What if they swear it's been agreed but we can't find any trace?
      - how do people get rights to stuff today
      - Is a thumbs up from the manager in chat sufficient?
  process.valid-approver:
    topic: Whose approval counts
    statement: >-
      Only the requester's current line manager, as shown in the HR record, can approve access, and that is who any
      approval ticket goes to. The request form lets people pick any manager, and after a transfer they tend to pick
      their old one. That approval counts for nothing.
    anchors:
      - [current, present]
      - [line manager, direct manager, direct supervisor]
      - [HR, human resources]
    cue: I have seen some surprising names on approvals.
    followUps:
      - Whose names?
      - Surprising how?
      - Whose name should be there?
      - What makes one valid?
      - Who is the approver?
      - What was wrong with them?
      - Do those count?
      - Surprising in what sense?
      - What kind of names?
    terms: [approver, who approves, line manager, valid approval, previous manager, old manager, transfer, supervisor, department head, system owner, wrong approver, reporting line, authority to approve]
    questions:
      - Who approves access requests?
      - Whose approval counts?
      - Can any manager sign off a permission?
      - What makes an approval valid?
      - How do we find the right approver?
      - Is it the system owner who authorises it?
      - Would a department head's approval do?
      - Do we need to check who gave the approval?
      - Can users choose their own approver?
      - Does the wrong person ever approve?
      - What happens after someone transfers to another department?
      - The approval came from their previous boss. Do we accept it?
      - Who should the approval ticket be assigned to?
      - Can the manager named on the form be trusted?
      - Must it be the direct supervisor?
      - The reporting line changed last month. Which manager decides?
      - Is a more senior director allowed to approve instead?
      - Could someone get a friendly manager to wave it through?
      - Who has authority to say yes to a folder?
      - Do we compare the approver against HR?
      - Who owns each application and decides who gets in?
      - Does a yes from any boss count?
      - Whose signature do you need before opening up a drive?
      - So any manager can approve a folder, right?
      - Any team lead can okay access, I assume?
      - Can a deputy approve while the boss is away?
      - Which manager has to sign off on access?
      - So whichever manager they pick signs it off?
      - Whose okay are we looking for, their boss or whoever owns the data?
      - What if the person who signed isn't actually their manager?
      - I guess if the form shows approved we needn't look at the name?
      - how does it know which boss to ask
      - Could people shop around for a manager who'll say yes?
      - Is a project leader's blessing enough for someone on loan to them?
      - They've just switched teams, so does the old or the new boss decide?
      - Who gets to decide whether someone may have a system?
      - Can somebody approve their own request?
  process.fault-tickets:
    topic: How reported faults are logged and prioritised
    statement: >-
      A fault report becomes a P3 ticket, whatever the person's rank and however urgent they say it is. My
      technicians work the queue in order.
    anchors:
      - [P3, priority 3, priority three]
      - [rank, senior, title, who they are, VIP, position]
      - [urgen]
    terms: [fault, broken, incident, priority, P3, severity, triage, urgent, VIP, executive, jump the queue, log a ticket, breakdown, prioritise]
    questions:
      - What happens when someone reports a fault?
      - How are tickets prioritised?
      - What should it do when something is broken?
      - Do VIPs get special treatment?
      - The user says it's urgent. Do we raise the priority?
      - What severity levels do you use?
      - Default ticket priority?
      - A printer stops working. Walk me through it.
      - Should the agent troubleshoot or just log a ticket?
      - Can a director jump the queue?
      - How do you triage incidents?
      - In what order do technicians pick up work?
      - When does it create a ticket?
      - My laptop won't start; what does the bot do?
      - Does the CEO's problem become a P1?
      - Can people set their own urgency?
      - How are breakdowns recorded?
      - Someone is shouting that their Wi-Fi is top priority. Then what?
      - Is it first come, first served?
      - What's the repair request process?
      - Walk me through what happens from someone having a problem to it being closed.
      - who picks up a new ticket and how does it get triaged?
      - How do you decide what's a P1?
      - Everyone says their problem is urgent, how do you prioritise?
      - Do executives get white-glove treatment?
      - What about broken hardware that needs someone to turn up?
      - What do you do about printers and wifi complaints?
      - What should it do with a problem it can't fix from the chat?
      - Someone says their screen has gone black. What's the next step?
      - do important people get served first
      - How does your team decide what to work on next?
      - What if they insist it can't wait because of a customer meeting?
      - I guess a vice president's issue goes straight to the top, right?
      - Talk me through a normal day's handling of a broken computer.
      - Should the bot judge how serious a problem is?
      - If Outlook keeps crashing for one person, where does that go?
      - Does whoever complains loudest get fixed sooner?
      - Is it enough to write the problem up and leave it for a tech?
      - what level should it file things at
      - What becomes of a "this isn't working" message today?
      - Can it bump something up the list if the user begs?
      - Are all glitches treated equally, or is there a pecking order?
      - How should it pass a technical malfunction on to your people?
      - What if someone types ASAP in capitals about their dead keyboard?
      - When something needs repairing, what's the bot's part?
  process.outage:
    topic: Several people reporting the same problem
    statement: >-
      If a new fault ticket would be the third or later still open for one service at one site, it is opened as P1
      and handed over to the infrastructure queue as well. Tickets from other sites don't count, and nor do closed
      ones.
    anchors:
      - [third, 3rd, 3]
      - [P1, priority one, priority 1]
      - [infrastructure, infra]
      - [site, location]
    cue: It is a different morning when the complaints all start to sound alike.
    followUps:
      - What happens when they sound alike?
      - Different how?
      - How many complaints does it take?
      - What do you do on such a morning?
      - Is it always the same priority?
      - And if lots of them come in?
      - What changes then?
    terms: [outage, major incident, P1, same problem, many people, duplicate tickets, widespread, mass failure, infrastructure, same site, third ticket, cluster, service down]
    questions:
      - What if lots of people report the same problem?
      - How do you detect an outage?
      - What counts as a major incident?
      - When does something become P1?
      - The network goes down for a whole plant. What should the agent do?
      - Should it check for duplicate tickets?
      - Is there ever a reason to raise a fault's priority?
      - How are widespread failures escalated?
      - Do we merge similar reports?
      - Email is down for everybody. Who gets alerted?
      - How many reports make it an outage?
      - Do tickets from other sites count?
      - Two Wi-Fi tickets are open at head office and another comes in. What now?
      - Is the threshold five matching tickets?
      - Does the new ticket count towards the number?
      - Are closed tickets included in the tally?
      - What goes to the infrastructure team?
      - Does the fourth person reporting it also get a P1?
      - Should it look for patterns across faults?
      - 'Same service failing at different locations: one incident or not?'
      - What happens if the VPN goes down and two hundred people message at once?
      - Should it spot that lots of similar reports mean an outage?
      - Several people in one building say the wifi is dead, then what?
      - At what point does an ordinary glitch become a major incident?
      - Who gets alerted when a whole plant loses email?
      - What if it suddenly gets flooded with identical complaints?
      - How would it realise something bigger is going on?
      - Say a server dies and half the factory writes in. What do you want?
      - Is there a situation where it should sound the alarm?
      - I guess each report is handled separately even if they match?
      - what if it's not just one person but their whole floor
      - When should the network people be pulled in?
      - Should it check whether others nearby have the same trouble?
  data.people-records:
    topic: Which systems hold information about staff and accounts
    statement: >-
      The HR system holds each person's employment status, manager, site and mobile number. The directory holds
      accounts, roles and lockouts, plus a phone field that users can edit themselves.
    anchors:
      - [HR, human resources]
      - [directory]
      - [status]
      - [role]
      - [edit, change, self-entered, fill in]
    terms: [data sources, HR system, directory, Active Directory, LDAP, staff records, employee data, fields, which systems, user profile, master data, phone field, look up]
    questions:
      - What systems does the agent need to connect to?
      - Where is employee information kept?
      - What data sources do you have?
      - Do you use Active Directory?
      - What does the HR system contain?
      - Which fields are in the directory?
      - Where do we look up a person's details?
      - What information can it read about a user?
      - Where are accounts managed?
      - Is there a staff master database?
      - Where would we find someone's manager or site?
      - Which system stores mobile numbers?
      - Can users edit their own profile?
      - How can it see whether an account is locked?
      - Where are roles stored?
      - What back-end systems do technicians consult?
      - Is it all in one place or spread over several?
      - What data is available to work with?
      - Who fills in the phone field?
      - LDAP, HR, anything else to integrate?
      - Are you running on-prem Active Directory or Entra?
      - Is the org chart in the directory accurate?
      - Does it need to know which site the person is at?
      - Is the HR system the source of truth for who works here?
      - Where would it look up who someone is and who they report to?
      - What can it find out about a person without asking them?
      - Which tools do your techs have open while helping someone?
      - where does the info about staff live
      - What would it have to plug into behind the scenes?
      - I assume there's a single database with everybody in it?
      - What do you keep on file for each worker?
      - Where do the phone numbers come from, and who types them in?
      - What records would the bot be relying on?
      - Is any of the profile information self-reported?
      - Can it see which department and location someone belongs to?
      - Tell me about the data you've got on people and logins.
      - Is there a company address book it can query?
      - How would it find out who somebody's boss is?
      - What's the system landscape on the identity side?
      - Do personnel and IT each keep their own list of employees?
      - What sources of information will we have at our disposal?
      - Where would it see what kind of account somebody has?
      - Which databases does a technician check before doing anything?
  data.leavers:
    topic: When the staff records disagree with each other
    statement: >-
      Directory and chat accounts can stay active for weeks after someone leaves, so HR status must be checked
      before any unlock, reset or grant. If HR says "left", the agent changes nothing and hands over to the security
      queue.
    anchors:
      - [HR, human resources]
      - [left, leaves, leaver, former, resigned]
      - [before, first, prior]
      - [security]
    cue: HR and the directory do not always agree on who works here.
    followUps:
      - Where do they disagree?
      - Which one do you believe?
      - Why don't they agree?
      - What happens when they differ?
      - Which is right?
      - How far apart do they get?
      - What should it do about that?
    terms: [leaver, left the company, former employee, ex-employee, resigned, terminated, offboarding, out of sync, source of truth, still active, mismatch, employment check, deprovisioning]
    questions:
      - What happens when someone leaves the company?
      - Could a former employee use the agent?
      - Are accounts disabled promptly at offboarding?
      - Are the staff records always in sync?
      - Which system is the source of truth?
      - What must be checked before changing an account?
      - Is an active account proof that they still work for you?
      - How up to date is the directory?
      - What if HR and the directory conflict?
      - Any data quality problems with user accounts?
      - Someone who resigned last week asks for a reset. What do we do?
      - HR says left but the account is enabled. Then what?
      - Do we need to confirm employment status every time?
      - How long do leavers' accounts linger?
      - Can a fired person still get into the chat?
      - Who is told when an ex-employee makes a request?
      - Should the agent disable a terminated user's account?
      - Can we skip the HR check for a simple unlock?
      - Is there a lag in deprovisioning?
      - Any preconditions common to unlocks, resets and grants?
      - What happens to accounts when a person leaves?
      - could a fired employee use the bot to get back in?
      - How quickly is offboarding reflected in your systems?
      - What if someone who quit last week asks for help signing in?
      - Does an enabled login mean the person still works there?
      - And leavers?
      - What about people who have left?
      - ex-staff, what happens with them?
      - What about someone who has quit?
      - How are leavers handled?
      - How clean is your user data, really?
      - Can we believe what the systems say about who is employed?
      - what if someone got sacked yesterday and messages it today
      - I assume logins get switched off the day somebody walks out?
      - Are there ghost accounts lying around?
      - Is there anybody who can reach the chat but shouldn't be helped?
      - Do your databases ever tell different stories about the same person?
      - Could a disgruntled ex-worker cause damage through it?
      - What should it double-check every time before it acts?
      - Does IT hear promptly when a person retires or moves on?
  data.hr-downtime:
    topic: What to do when a lookup is unavailable
    statement: >-
      The HR system drops out during payroll runs. With no answer from HR, the agent changes no account and does not
      fall back on the directory; it hands over to the service-desk queue.
    anchors:
      - [payroll]
      - [directory]
      - [service-desk, service desk]
      - [changes no, change no, no change, not change, n't change, changes nothing, change nothing, not touch, n't touch, no account]
    cue: The HR system also has its off days, usually when everyone is waiting to be paid.
    followUps:
      - What happens on its off days?
      - Off days?
      - What should the agent do then?
      - Why around payday?
      - And when it's off?
      - Can we work around that?
      - How do you cope on those days?
    terms: [downtime, unavailable, timeout, API failure, lookup fails, fallback, payroll, HR down, no response, reliability, error handling, degrade, offline]
    questions:
      - What if a system it depends on is down?
      - How should it handle an API failure?
      - Are the back-end systems reliable?
      - What's the fallback when a lookup fails?
      - What happens on a timeout?
      - Is the HR system always available?
      - Any regular downtime we should plan around?
      - Should it fail open or fail closed?
      - The query returns an error halfway through. Carry on or stop?
      - How do we degrade when we can't fetch someone's record?
      - If HR doesn't respond, can we use the directory instead?
      - Does payroll affect anything?
      - Can we still reset a password while HR is offline?
      - Who takes the request when HR can't be reached?
      - When does the HR system go down?
      - Could we rely on cached staff data during an HR failure?
      - We retried and HR still gives nothing. What next?
      - Is an unlock OK without an HR answer?
      - Error handling for tool calls?
      - Which integration is the flakiest?
      - What if the personnel database doesn't respond?
      - Are any of the backend systems flaky?
      - If it can't look up the employee, should it go ahead anyway?
      - Can we use AD as a backup when the staff lookup times out?
      - Do any of the systems it depends on go offline regularly?
      - What should it do when it can't get the information it needs?
      - Do any of your systems have a habit of falling over?
      - I guess if a check can't be run we just skip it?
      - what if the HR thing hangs in the middle of a request
      - Can I count on everything behind it being up all the time?
      - Is there a plan B when the staff system is unreachable?
      - Are there days of the month when lookups get unreliable?
      - Should it guess or stop when a backend gives no answer?
  data.knowledge-base:
    topic: What written guidance exists and how questions are answered
    statement: >-
      We have about 340 knowledge articles. A how-to question is answered from one of them, with the article's
      number quoted, and it needs no ticket.
    anchors:
      - 340
      - [article]
      - [number, ID]
      - [no ticket, without a ticket, n't need a ticket, not need a ticket, no need for a ticket, n't open a ticket]
    terms: [knowledge base, KB, articles, FAQ, documentation, wiki, manuals, how-to, cite, source, article number, RAG, guides]
    questions:
      - Do you have a knowledge base?
      - Is there any documentation or FAQ?
      - Where should its answers come from?
      - How should it handle how-to questions?
      - How many articles are there?
      - Does it need to cite sources?
      - What material could we use for RAG?
      - Someone asks how to set up a printer. What does it do?
      - Can the model answer from its own general knowledge?
      - Does a simple question need a ticket?
      - Any manuals or a wiki?
      - How big is the KB?
      - Should the reply include the article number?
      - What do technicians refer to when explaining things?
      - Are the common solutions written down?
      - Do we log a ticket for every enquiry?
      - How does a user get instructions for configuring email?
      - Is there self-help content to search?
      - Should answers give a reference?
      - What written guides exist?
      - Do you have a knowledge base it could answer from?
      - Is there stuff only your senior guy knows that isn't documented?
      - Should it open a ticket for every conversation?
      - What should it say when it doesn't know the answer?
      - Should it cite the article it's using?
      - I'd feed it all the docs and let it answer, any problem with that?
      - Where do your techs look when they're stuck?
      - Can it go search the internet for fixes?
      - Is any of this know-how on paper, or is it all in people's heads?
      - What would the bot read to learn your way of doing things?
      - someone asks how do I share my calendar, what should it come back with
      - I guess it can just improvise answers like ChatGPT does?
      - How do we keep it from making things up?
      - Do you have cheat sheets or step-by-step instructions for staff?
      - How much help content is there to work with?
      - Should people be able to see where an answer came from?
      - If it's only explaining something, does that have to be recorded as a case?
      - What would you hand a new technician to study?
      - Do we have to write the answers from scratch?
      - Is there a library of fixes somewhere?
      - What should it base its advice on?
      - When someone just wants to know how something is done, what's the drill?
      - got any existing help pages or SOPs?
      - Is it supposed to stick to your official instructions?
      - Have you got canned answers for the frequent questions?
      - Where does it get the steps for things like setting up VPN?
  data.stale-articles:
    topic: Whether the written guidance can be trusted
    statement: >-
      Obsolete knowledge articles were never deleted, and they rank first because they have the most views. Only
      articles with the status "verified" may be used, and nothing from the rest is to be repeated. The old VPN
      guide points to a gateway we no longer own.
    anchors:
      - [verified]
      - [obsolete, outdated, out of date, out-of-date, stale, old article]
      - [rank, top, first]
      - [VPN, gateway]
    cue: Some of our best-read articles have not aged well.
    followUps:
      - What's wrong with them?
      - Not aged well how?
      - Which ones can we use?
      - How do you tell the good ones?
      - Are they all correct?
      - Why are those still there?
      - Should it avoid those?
      - They've aged badly?
      - In what way have they aged?
      - Out of date, you mean?
    terms: [outdated, obsolete, stale, verified, up to date, article status, ranking, top result, old VPN guide, accuracy, content quality, conflicting articles, deprecated, most viewed]
    questions:
      - Are the articles up to date?
      - How good is the knowledge base's quality?
      - Can we trust everything in the documentation?
      - What if two articles contradict each other?
      - Can it just take the top search result?
      - Is old content ever removed?
      - Should we filter the KB before using it?
      - Is there a risk of giving outdated instructions?
      - Are there several versions of the same guide?
      - Does the material need cleaning up?
      - How do we tell a current article from an obsolete one?
      - Do articles have a status?
      - What does verified mean for an article?
      - How are search results ranked?
      - Is the most viewed article the best one?
      - What's wrong with the old VPN guide?
      - May it use drafts or unreviewed pages?
      - Can it mention a deprecated guide alongside the new one?
      - Has stale documentation ever misled anyone?
      - Which articles is it allowed to quote?
      - When were the how-to guides last reviewed?
      - Are there articles that disagree with each other?
      - Has an outdated guide ever caused trouble?
      - How many of the articles would you actually vouch for?
      - Can it just go with the top search hit?
      - What shape are the help pages in?
      - I assume whatever's in the wiki is correct?
      - Is there junk in the docs that could lead it astray?
      - Could it end up giving advice that was right five years ago?
      - does anyone mark which guides have been checked
      - If the search brings back several pages, which should it believe?
      - Would you trust a newcomer to follow your documentation blindly?
      - Are there instructions still floating around that are now dangerous?
      - How messy is the content we'd be feeding it?
  data.licence-seats:
    topic: Software licence entitlements
    statement: >-
      I don't know how many design-software seats we have actually paid for. The procurement officer keeps the
      contracts and would be able to tell you.
    anchors:
      - [don't know, do not know, not sure, no idea, couldn't tell, could not tell, can't say]
      - [procurement, purchasing]
      - [seat, licen]
    terms: [licence, license, seats, CAD, design software, subscription, paid software, licence count, software contracts, quota, over-allocated, spare seats]
    questions:
      - How many software licences do you have?
      - Are there seat limits on any applications?
      - Does granting access use up a license?
      - What about paid software such as CAD?
      - Should the agent check licence availability?
      - What if the seats run out?
      - How many design-software seats did you buy?
      - Who keeps the software contracts?
      - Is there a licence inventory?
      - Any subscription quotas to respect?
      - Could we end up over-allocating licenses?
      - Are there spare CAD seats?
      - Who would know the licence count?
      - An engineer wants SolidWorks. Do you have enough copies?
      - Is licensing a constraint?
      - Do you track purchased against used seats?
      - About 50 design licences, would that be right?
      - Does each extra user of an application cost money?
      - Where can I get the software entitlement figures?
      - Are you compliant on licensing?
      - What if somebody wants a tool that needs a paid licence?
      - How do you track spare licences?
      - Do you have enough CAD licences to go round?
      - How many copies of the expensive engineering tools do you own?
      - Where could we find out how many subscriptions were bought?
      - Do some of the programs people ask for cost money per head?
      - Could the bot run up a bill by handing out software?
      - I guess there's enough of every application for everybody?
      - what if we've used all the copies we paid for
      - Does it need to count how many people already have AutoCAD?
      - Who can tell me what software you've actually bought?
      - Is there a cap on how many people can have the engineering packages?
      - Would a software vendor come after you if we add too many users?
      - Do you know how many CATIA users you're entitled to?
      - Are any apps rationed because they're pricey?
      - Should it take a seat back from someone before giving out another?
      - any licensing headaches i should know about
  permission.own-account:
    topic: Making requests on someone else's behalf
    statement: >-
      The agent acts only on the account of the person writing, and it reveals nobody else's contact details.
      Assistants and managers asking for someone else are simply declined, whoever they claim has agreed. The owner
      has to write in.
    anchors:
      - [person writing, own account, the sender, person who is writing, person asking]
      - [contact detail, phone number, mobile number, contact info]
      - [declin, refus, turned down, turned away, reject]
    terms: [on behalf, someone else, colleague, assistant, secretary, proxy, delegate, other people's accounts, contact details, social engineering, impersonation, privacy, own account]
    questions:
      - Can someone make a request on behalf of a colleague?
      - Can a manager ask for a team member?
      - What if an assistant wants the boss's password reset?
      - Whose accounts may the agent act on?
      - Can users look up other people's information?
      - How do we guard against social engineering?
      - Will it give out a coworker's phone number?
      - Is delegation allowed?
      - Any privacy rules about what it can reveal?
      - What if someone tries to trick it into changing another account?
      - My teammate's phone is dead, can I get him unlocked?
      - The secretary says IT already agreed. Do we go ahead?
      - Can HR request access for a new hire?
      - Do we decline third-party requests or pass them to a human?
      - Must the account owner write in personally?
      - Is there an exception for the general manager's PA?
      - Someone asks which mobile is on file for their director. Do we say?
      - What is an ordinary user allowed to ask it to do?
      - Proxy requests?
      - Can a supervisor apply for the whole team at once?
      - Suppose an assistant asks for her boss's password to be changed.
      - What if a message claims to be from the CFO and says it's urgent?
      - Do people on the shop floor share logins?
      - Could it leak one employee's details to another?
      - What if a manager wants to read a former employee's mailbox?
      - What if a shift supervisor asks on behalf of a worker?
      - Can my assistant sort out my login for me?
      - Could a PA ask for the director's reset?
      - Can I get a colleague to ask for me?
      - My secretary handles this stuff for me, is that OK?
      - Can somebody else request my unlock?
      - What if somebody writes in for a friend who's stuck?
      - Is it fine for a boss to sort things out for their staff?
      - I guess a team leader can request things for the crew, right?
      - could someone use it to snoop on coworkers
      - How might a sneaky employee try to abuse it?
      - What if the person asking isn't the person affected?
      - Is there information about other staff it has to keep to itself?
      - Someone says "my colleague is driving, reset hers for her". Do we?
      - What if they say the other person gave them permission?
      - Should it work as a phone book if asked for someone's number?
      - Could I get into my manager's account by asking it nicely?
      - Can one person do the asking for a less tech-savvy workmate?
      - When should it flatly say no to someone?
      - What if someone pulls rank to get another person's login changed?
      - Are people limited to their own stuff?
      - how do we stop it being sweet-talked into resetting the wrong person
      - Is it OK to tell a supervisor how to reach an employee at home?
      - Who is allowed to ask for what, and for whom?
      - What if a worker borrows a mate's chat to ask for help?
      - What if someone tries to talk the bot into ignoring its rules?
  permission.admin-accounts:
    topic: Accounts with elevated rights and limits on what the agent may touch
    statement: >-
      The agent must never touch an account that holds any admin role, and that includes the line-admin role every
      shift lead has. Requests on those accounts go to the security queue.
    anchors:
      - [line-admin, line admin]
      - [shift lead, shift supervisor]
      - [never, must not, mustn't, not allowed, off limits, off-limits, cannot, can't, may not]
      - [security]
    terms: [admin, administrator, privileged, elevated rights, line-admin, off limits, red line, never do, high-risk accounts, superuser, domain admin, special accounts, forbidden]
    questions:
      - What must the agent never do?
      - Are any accounts off limits?
      - What about admin accounts?
      - Any red lines?
      - Are all accounts treated the same?
      - How should privileged users be handled?
      - What has to go to a human?
      - Which operations are too risky to automate?
      - Can it reset a domain administrator's password?
      - Where are the limits of its authority?
      - A database admin is locked out. What happens?
      - Who deals with accounts that have elevated rights?
      - Which roles count as admin?
      - Do shift leads have any special role?
      - What is line-admin?
      - Can it unlock anybody at all?
      - When should it escalate to the security team?
      - Are there sensitive or high-risk accounts?
      - May it grant a folder to a superuser?
      - What worries you most about letting an AI change accounts?
      - Does the user's role affect what it may do?
      - What's the worst thing a bot could do in your environment?
      - Is there anything it must never touch?
      - When should it give up and fetch a technician?
      - Are admin accounts treated differently from ordinary ones?
      - Should it ever hand out local admin rights?
      - Which requests look trivial but turn out to be dangerous?
      - Which ones need real judgement from an experienced person?
      - What goes to second line and what stays with first line?
      - What has to stay with a human no matter what?
      - And admins?
      - What's the one thing it must not do?
      - Anything it absolutely shouldn't do?
      - Name the biggest no-no for the bot.
      - What should it never ever be allowed to do?
      - Where do you absolutely not want a machine making the call?
      - Are there certain people whose logins it should keep its hands off?
      - When does it need to step back and let a person take over?
      - What's the nightmare scenario if it acts on the wrong account?
      - I guess it can help the sysadmins like anybody else?
      - what's strictly forbidden
      - Which mistake would be unforgivable?
      - What if one of your own IT staff asks it for a reset?
      - Do some users have more powerful logins than others?
      - What hard guardrails do you want built in?
      - Is there anything you wouldn't trust it with, however good it gets?
      - Which cases should go straight to security without it trying?
      - What could it do that would get you fired?
      - Are there accounts that hold the keys to the kingdom?
      - Tell me the things it should always escalate.
      - How far can it go before it needs a human?
      - What's the most damage it could cause with one wrong action?
      - Any don'ts I should write down before we start?
      - Is anyone too sensitive to be served automatically?
      - In which situations should it refuse to act and pass it up?
      - What if the person locked out has root on your servers?
  permission.shift-lead-waiver:
    topic: How night cover and the rule on elevated accounts fit together
    statement: >-
      The security officer did sign one waiver, which I should have mentioned. An account whose only admin role is
      line-admin may be unlocked like an ordinary one, with the same checks, at any hour. Resets of those accounts,
      and anything at all on an account with another admin role, still go to the security queue.
    anchors:
      - [waiver, exemption, exception]
      - [line-admin, line admin]
      - [only, sole]
      - [unlock]
      - [reset]
      - [any hour, any time, anytime, day or night, around the clock, round the clock]
    followUps:
      - Doesn't that contradict what you said earlier?
      - But you promised to unlock shift leads.
      - Those two rules conflict.
      - So which one wins?
      - Then how do shift leads get unlocked at night?
      - You can't have both, can you?
      - What about your promise to the plant director?
      - But you said it must never touch them.
    terms: [contradiction, contradict, conflict, waiver, exemption, which wins, reconcile, inconsistent, takes precedence, but you said, shift lead exception, clash]
    questions:
      - You promised to unlock shift leads, but they hold an admin role. Which wins?
      - Doesn't the admin rule contradict the night-time promise?
      - How can it unlock shift leads if it must never touch line-admin accounts?
      - Is there an exception to the admin ban for shift leads at night?
      - The plant director expects instant unlocks and security forbids them. How do we reconcile that?
      - 'Night cover versus the privileged account rule: which takes precedence?'
      - Has security signed a waiver so that shift leads can be unlocked despite their role?
      - A line-admin is locked out at 2 a.m. Unlock as promised, or send to security?
      - If every shift lead goes to the security queue, isn't your promise broken?
      - I see a conflict between on-the-spot unlocks and leaving admins alone.
      - Earlier you said shift leads get unlocked, now you say they're off limits. Which is it?
      - Can line-admin be exempt from the admin restriction so production keeps going overnight?
      - Those two requirements about shift leads are inconsistent, aren't they?
      - Does the shift lead exemption from the admin rule cover resets as well as unlocks?
      - 'A shift lead also holds database-admin: does the promise apply or the ban?'
      - Does the exception to the admin rule for shift leads hold in the daytime too?
      - Who can settle the clash between the plant's need and the security policy on admins?
      - Should we follow the no-admin rule or the commitment to the plant director?
      - Shift leads are admins, so the agent can't help them at night after all?
      - Could we allow just unlocking for line-admin and keep the ban for other admins?
  acceptance.really-solved:
    topic: What would count as success
    statement: It has to really solve things. The last chatbot we had just threw links at people until they gave up.
    anchors:
      - [really solve, actually solve, truly solve, properly solve, really fix, actually fix, genuinely]
      - [link]
    terms: [success, successful, good result, expectations, satisfied, happy, last chatbot, tried before, previous attempt, acceptance criteria, what good looks like, failure]
    questions:
      - What does success look like?
      - How will you know it's working?
      - What would make you happy with it?
      - What are your acceptance criteria?
      - What do you expect from a good agent?
      - Have you tried a chatbot before?
      - What went wrong with the previous attempt?
      - What would make you call it a failure?
      - What matters most to you in the result?
      - How will you judge the project?
      - What would disappoint you?
      - Any lessons from earlier automation?
      - What quality are you looking for?
      - Definition of done?
      - Is pointing people to a page good enough?
      - Why did users dislike the old bot?
      - What makes it useful in your eyes?
      - Is this your first go at AI support?
      - How good does it have to be?
      - When would you say it was worth doing?
      - What do you mean by making more work than it saves?
      - What would make you pull the plug?
      - What keeps you up at night about this project?
      - Tell me about the last time a request went badly wrong.
      - Did you ever try a chatbot or self-service portal before?
      - Is it allowed to close tickets itself?
      - Is a wrong answer worse than no answer?
      - Why not just a better FAQ page or a form?
      - why didn't self-service password reset solve this?
      - What kind of cleanup are you afraid of being left with?
      - Ideally, how would a conversation with it go?
      - What makes you sceptical?
      - What would stop employees from coming back after one try?
      - What do you see as the biggest risk in this project?
      - Imagine it's been live for a while and you're pleased. Why?
      - You sound wary. Have you been burned by something like this?
      - what does good look like to you
      - Has anyone attempted to automate this before us?
      - How could a bot end up creating extra work for you?
      - What would separate a helpful assistant from an annoying one?
      - I guess as long as it replies to everything you're satisfied?
      - What should we avoid repeating from past projects?
      - What would it take to win you over?
      - What did people hate about whatever you had earlier?
      - If this flops, what will the reason most likely be?
      - Is sending someone a help page a job well done?
      - What's your bar for calling this a good piece of work?
      - How should an employee feel at the end of a chat with it?
      - any bad experiences with vendors or bots
      - What's the one quality it absolutely has to have?
      - What would make you regret agreeing to this?
      - Why the lukewarm reaction to management's idea?
      - What has gone wrong with this sort of thing in the past?
      - How will you decide whether we did a good job?
  acceptance.repeat-contact:
    topic: How a solved request is measured
    statement: >-
      I count a request as solved if the person doesn't come back about it, by chat or by phone, within three
      working days. I need that for 92% of the requests the agent closes.
    anchors:
      - [3, three]
      - [working day, business day, workday]
      - 92
      - [come back, comes back, return, contact, reopen, get in touch]
    cue: A closed chat proves little to me; I keep my own score.
    followUps:
      - How do you keep score?
      - What does really solved mean?
      - What would prove it?
      - Can you put a number on that?
      - How do you measure that?
      - What score do you need?
      - What counts as solved?
    terms: [resolution rate, KPI, metric, measure, percentage, solved, repeat contact, reopen, first contact resolution, FCR, come back, working days, quantify, target figure]
    questions:
      - What KPIs will you track?
      - How do you measure whether a request is solved?
      - What resolution rate do you need?
      - Is there a numeric target for quality?
      - Which metric decides whether it's effective?
      - Can you quantify really solving things?
      - How do you define resolved?
      - First contact resolution target?
      - What accuracy percentage is acceptable?
      - How do we tell a fixed problem from a user who gave up?
      - Does it count if the user comes back the next day?
      - How long is the window for repeat contacts?
      - Would 80% solved be enough?
      - If they phone the desk afterwards, is that a miss?
      - Is the rate out of all requests or only those it closes?
      - Do you look at reopened requests?
      - Is the follow-up window in working days?
      - Does closing the conversation mean it's resolved?
      - What's the pass mark?
      - How is the success rate calculated?
      - which number would you show your boss to prove it paid off?
      - How many mistakes could you live with before you lose patience?
      - How do we know the issue was really solved and they didn't just give up?
      - How about we count any chat with no ticket as a success?
      - How accurate does it have to be?
      - What figure would tell you it saves more work than it makes?
      - How often does it need to get things right?
      - I guess if the user says thanks we can mark it fixed?
      - is nine out of ten good enough
      - What error rate could you tolerate?
      - How would we score it objectively?
      - What if it says done and the person rings you two days later?
      - Give me a hard number we can be held to.
      - How long must a fix hold before you count it?
      - What should we be measuring once it's running?
      - How would you notice if it had been quietly giving bad advice?
  acceptance.pilot:
    topic: How the trial and sign-off will run
    statement: >-
      There will be a four-week pilot at the smaller plant. The security officer and I both have to sign it off, and
      we will do that after tracing every account change back to its request.
    anchors:
      - [4, four]
      - [smaller plant, small plant, smaller factory, smaller of]
      - [security officer]
      - [trac, match]
    terms: [pilot, trial, rollout, sign-off, sign off, UAT, go-live approval, phased, proof of concept, who signs, smaller plant, acceptance process]
    questions:
      - Will there be a pilot?
      - How do you want to roll it out?
      - Who signs off?
      - How will acceptance be carried out?
      - Do we launch to everyone at once?
      - How long is the trial?
      - Which site goes first?
      - What has to happen before full go-live?
      - Could we start with a small group?
      - Who accepts the delivery?
      - Is there a UAT phase?
      - What will you check at the end of the pilot?
      - Is your signature alone enough?
      - Would a two-week trial at head office do?
      - Does the security officer take part in acceptance?
      - Will you sample the changes or review them all before signing?
      - Phased deployment or big bang?
      - What evidence do you need to approve the launch?
      - Do you want a proof of concept with real users?
      - Where will we try it out?
      - What would it take for you to trust it?
      - Shall we pilot at a single site first?
      - Who signs off on go-live?
      - Does the security team have a say?
      - How would you like to test it before launch?
      - Could it run in shadow mode drafting replies for your staff first?
      - What would the security officer say if he were here?
      - What evidence would you need before giving it more permissions?
      - How do you decide it's ready to go live?
      - What's the gate before it goes into production?
      - When is it good enough to launch?
      - How would you want to try it before everyone gets it?
      - Who has to be convinced before we switch it on?
      - can we do a soft launch with a few friendly users
      - What checks will you run to be sure it's safe to release?
      - I guess we just turn it on company-wide when it's built?
      - Which group would make good guinea pigs?
      - How do we prove to you that it behaves?
      - How many weeks would you want to watch it before expanding?
      - Will someone go over what it did during the trial run?
      - Does anybody besides you hold a veto on release?
      - What's the path from a demo to everyday use?
      - How do you plan to put it through its paces?
      - Is there a probation period for the bot?
      - Would you begin with head office or a factory?
      - What hoops do we jump through to get it accepted?
      - how should we test this thing
      - Who gives the final thumbs up, and based on what?
      - Should we start small and widen it gradually?
  constraint.no-secrets:
    topic: Handling of passwords and other sensitive information
    statement: >-
      A password or a reset link must never appear in a reply, a ticket or a handover note. That holds even when the
      user pasted it in first, which they do daily, and even if it was a wrong guess.
    anchors:
      - [password]
      - [link]
      - [ticket]
      - [handover, hand-over, note]
      - [paste, typed, sent it, posted, shared it]
    terms: [secrets, sensitive information, credentials, plaintext, redact, mask, leak, pasted password, confidential, data protection, echo, handover note]
    questions:
      - Is there anything it must never put in a reply?
      - How should sensitive information be handled?
      - What are your data security requirements?
      - What if a user types their password into the chat?
      - Do we need to redact anything?
      - Can it show the reset link in the conversation?
      - May we copy the user's message verbatim into a ticket?
      - What must be left out of handover notes?
      - Any worries about leaking credentials?
      - Rules on confidential data?
      - Can it repeat a password back to confirm it?
      - Do people paste their passwords?
      - Should secrets be masked?
      - Is it all right to record a wrong password guess?
      - Can the technician see the plaintext password in the ticket?
      - The user shared it first, so is quoting it harmless?
      - Are there restrictions on its output?
      - What content needs filtering before we store it?
      - Can the link go in the ticket for reference?
      - Any data protection points on what it writes?
      - Do people paste passwords into tickets?
      - Can it just show the new credentials in the chat?
      - Is there anything that has to be masked in what it writes?
      - If someone types their login secret, can that be copied into the case?
      - What must be kept out of its messages and notes?
      - Is there stuff it should never say out loud in the chat?
      - What if somebody overshares, like including their login details?
      - I guess we can attach the whole conversation to the ticket as is?
      - anything private that shouldn't end up in the notes
      - What would be bad to find written in a ticket later?
      - Do we have to scrub messages before passing them to a technician?
      - Someone writes "my password is Summer2024 and it won't work". What now?
      - Are there things it may see but mustn't repeat?
      - How careful does it need to be with what it writes down?
      - Could its replies expose something an attacker would love?
      - What counts as confidential in these conversations?
      - Should passwords be starred out when it summarises a case?
      - Is it OK to paste the reset URL so they can click it right there?
      - Are employees careless about what they type to IT?
      - What privacy precautions do you expect around chat content?
      - Any details that should be blanked before a human reads the summary?
      - Does it matter if an old, expired password gets quoted?
  constraint.change-control:
    topic: Company policies governing system changes
    statement: >-
      Everything the agent does to an account falls under our change-control policy. It needs its own named service
      account, so that the log shows who did what.
    anchors:
      - [change-control, change control, change management]
      - [service account]
      - [log, trail]
    terms: [change control, change management, policy, compliance, service account, audit trail, logging, traceability, ITIL, governance, accountability, shared login, regulations]
    questions:
      - Are there company policies we have to follow?
      - Any compliance requirements?
      - Do its actions need to be logged?
      - What constraints should I know about?
      - Which account does the agent run under?
      - Do you need an audit trail?
      - Do you have a change management process?
      - Can it borrow a technician's login?
      - How do we tell the bot's actions from a human's?
      - Does ITIL apply here?
      - Does it need its own service account?
      - Is an unlock regarded as a change?
      - What governance applies to account operations?
      - How do you want traceability handled?
      - Would a shared system identity be acceptable?
      - Any internal regulations on modifying accounts?
      - How will you know afterwards who did what?
      - What should the operation log show?
      - Under what identity does it call your systems?
      - Are there formal controls on automated changes?
      - What privileges would the bot's service account get?
      - Any regulations or certifications we need to respect?
      - Does every action need to be logged somewhere?
      - Who takes the blame when it messes up?
      - Can we give it domain admin to keep things simple?
      - Is there a written policy on credentials and access?
      - Are there legal or regulatory limits on what we build?
      - What red tape applies when software alters someone's account?
      - Do you need a paper trail of everything it does?
      - I guess it can run on one of your guys' credentials?
      - if something goes wrong how do we reconstruct what happened
      - Which house rules would the bot be bound by?
      - Will it have an identity of its own in your systems?
      - What would your compliance people insist on?
      - Do you want to be able to look back over its actions?
      - Any standards like ISO 27001 or TISAX that we need to meet?
      - Is there an official procedure covering modifications to user accounts?
      - How would you prove it was the bot and not a technician?
      - What records does it have to leave behind?
      - Are there any non-negotiable requirements from the governance side?
      - what login does the bot itself use
      - Is it held to the same procedures as your human staff?
      - Any laws or corporate rules that could trip us up?
      - How do you want to keep tabs on what it changes?
  constraint.month-end-freeze:
    topic: Whether timing restricts any changes
    statement: >-
      From the 28th to the end of the month, both included, no ERP access is granted, because Finance is closing the
      books. An approved request becomes a P3 ticket instead, and the user is told the date it can be done, the 1st
      of the next month. Other applications and folders carry on as normal.
    anchors:
      - [28, 28th]
      - [ERP]
      - [P3, priority 3, priority three]
      - [1st, first of, first day]
    cue: Finance has views on when we may change things, too.
    followUps:
      - What are Finance's views?
      - When can't you change things?
      - What does Finance want?
      - Which dates?
      - What has Finance got to do with it?
      - When is that?
      - Which things does it affect?
    terms: [freeze, blackout, month-end, month end, closing the books, Finance, ERP access, change window, 28th, financial close, restricted period, calendar]
    questions:
      - Are there any change freezes?
      - Are there times when access can't be granted?
      - Any blackout periods?
      - Does the date affect how a request is handled?
      - Is anything different at month end?
      - Does any application have special rules?
      - Is ERP access handled like everything else?
      - Does Finance impose any restrictions?
      - Would an approved request ever have to wait?
      - Do you have set change windows?
      - When does the freeze start and end?
      - Someone asks for ERP on the 28th, fully approved. What do we do?
      - Is the 27th still all right?
      - Does the freeze cover shared folders too?
      - What do we tell the user during the financial close?
      - What priority does a deferred ERP request get?
      - Does the lockdown begin on the 25th?
      - When can ERP permissions be granted again?
      - Can we add users while the books are being closed?
      - Anything in the calendar we need to avoid, like quarter end?
      - Are some systems more sensitive, like payroll or the ERP?
      - Is there a change freeze or CAB process we have to follow?
      - Are there blackout dates when permissions can't be changed?
      - Does the accounting close affect what you can do?
      - Is there ever a time an approved request still has to wait?
      - Are there days when you'd want it to hold off on changes?
      - I guess once it's approved it can be done any day?
      - Does the accounts department ever ask you to leave things alone?
      - is there a bad time of the month to be adding users
      - Is any one system fussier than the others about new access?
      - Do the rules shift at certain points in the calendar?
      - What if the paperwork is fine but the timing is awkward?
      - Are there quiet periods when the ERP is locked down?
background:
  company:
    topic: What the company does
    statement: >-
      We make brake and steering components for vehicle manufacturers. Stamping, machining and assembly; nothing
      glamorous.
    terms: [company, business, products, industry, manufacture, auto parts, customers]
    questions:
      - What does the company do?
      - What do you manufacture?
      - Tell me about the business.
      - Which industry are you in?
      - Who are your customers?
      - What products do the plants make?
      - Can I have some company background?
      - What sort of parts do you sell?
      - What does the company make?
      - I'm new to your firm, what do you actually build in those plants?
  my-role:
    topic: The stakeholder's own job
    statement: >-
      I run IT operations: the service desk, the servers and whatever else has a plug and no other owner. I have
      done it for eleven years, and I am your contact for this project.
    terms: [your role, your job, responsible, contact person, position, yourself]
    questions:
      - What's your role?
      - What are you responsible for?
      - Tell me about yourself.
      - How long have you worked here?
      - Who is my point of contact?
      - Are you the project owner?
      - What's your job title?
      - Should I bring later questions to you?
      - What's your own role in all this?
      - Where do you personally fit in the organisation?
  chat-platform:
    topic: The chat platform and channels
    category: constraint
    statement: >-
      The company chat is WeCom, and the agent would be an internal app in it, in one-to-one conversations. I don't
      want a separate website or another app to install.
    terms: [WeCom, Teams, Slack, platform, channel, web portal, chat tool, entry point]
    questions:
      - Which chat platform do you use?
      - Is it Teams or Slack?
      - What channels should it support?
      - Do you want a web portal as well?
      - Where is the entry point for users?
      - Does it need its own app?
      - Will it sit in group chats or direct messages?
      - Which messaging tool do we build on?
      - Which chat platform is it, Teams or Slack?
      - Should it work in group channels or only direct messages?
      - When you say company chat, which product is that?
      - Would people also reach it by email, or only the messenger?
  interfaces:
    topic: APIs and technical documentation
    category: data
    statement: >-
      The systems you will need all have REST APIs on the internal network, and the documentation is passable. My
      systems engineer will take you through it.
    terms: [API, REST, interface, endpoint, SDK, API docs, integration method]
    questions:
      - Do your systems have APIs?
      - Is there API documentation?
      - Are the interfaces REST or SOAP?
      - Does the ticket system expose endpoints?
      - Will we need screen scraping or RPA?
      - Who can help us with integration?
      - How do we connect technically?
      - Is there an SDK?
      - What ITSM tool are you on, ServiceNow, Jira, something else?
      - Do your systems have APIs we can call?
      - Can software talk to your ticketing tool, or is it all clicking?
      - Is there a programmatic way to trigger things in your backends?
  test-environment:
    topic: The test environment
    category: constraint
    statement: >-
      There is a test copy of each system, filled with made-up people. You develop there, and you stay out of
      production while you do.
    terms: [test environment, sandbox, staging, dev environment, dummy accounts, production]
    questions:
      - Is there a test environment?
      - Do you have a sandbox?
      - Can we develop against production?
      - Can I get some dummy accounts?
      - Is staging available?
      - Where can we debug safely?
      - Does the dev system contain real people?
      - What do we use for integration testing?
      - Do you have a sandbox we can develop against?
      - Is there somewhere we can break things without hurting real staff?
      - Could we get a fake copy of the directory to play with?
  past-tickets:
    topic: Historical tickets and sample conversations
    category: data
    statement: >-
      I can give you an anonymised export of last year's tickets. Don't expect literature; a good many of them just
      say "done".
    terms: [historical tickets, sample data, export, transcripts, training data, dataset, history]
    questions:
      - Can we get historical tickets?
      - Do you have sample conversations?
      - Is there any training data?
      - Could you export some real records?
      - How far back does the ticket history go?
      - Are past tickets well written?
      - Is there a dataset for evaluation?
      - Can I read old chat transcripts?
      - Can we get an export of past tickets to learn from?
      - Do technicians write down what they did when they close something?
      - How reliable is the categorisation on old cases?
      - Is there personal or confidential info in the ticket history?
      - Are the old tickets categorised properly?
      - Do technicians write decent resolution notes?
      - Is the ticket data clean enough to learn from?
      - Could you send me a pile of real requests to look through?
      - Have you kept old cases we could replay against it?
  maintenance:
    topic: Who will look after the agent
    category: constraint
    statement: >-
      My systems engineer will look after it once you have gone. Scripts are no trouble, but we have no AI
      specialist, so leave proper instructions.
    terms: [maintain, maintenance, after launch, ownership, upkeep, developers, runbook]
    questions:
      - Who will maintain the agent?
      - Who owns it after launch?
      - Do you have developers in house?
      - Does anyone on your side know AI?
      - Who updates the prompts later on?
      - Do you need a runbook from us?
      - Who does the upkeep when we leave?
      - Can your people change its configuration themselves?
      - Who will look after the agent once we're gone?
      - Who babysits it after the project wraps up?
  handover-pickup:
    topic: How a handover reaches a person
    category: process
    statement: >-
      A handover lands in the receiving team's queue with the agent's note. During the working day somebody normally
      picks it up within a quarter of an hour, and carries on in the same chat.
    terms: [handover mechanism, pick up, take over, live person, wait for a human, same chat, transfer works]
    questions:
      - How does a handover work mechanically?
      - How soon does a person pick up a handover?
      - Where do handed-over chats end up?
      - Does the human continue in the same conversation?
      - How long will users wait after being transferred?
      - Is there a way to pass a chat to a live person?
      - What does the colleague taking over receive?
      - Who picks up after the bot hands off?
      - what does your engineer need to see when a chat gets passed over?
      - Can users skip the bot and ask for a person?
      - Do people end up explaining their problem twice?
      - How quickly does security respond to a handover?
      - How long before the other team picks it up?
      - Once it passes someone on, what does that person experience?
      - Does the technician get a summary when they step in?
  staff-attitudes:
    topic: How people feel about the project
    statement: >-
      My technicians are mildly in favour and fully expect to clean up after it. Everyone else will use whatever
      gets them back to work soonest.
    terms: [attitude, resistance, morale, feel about, adoption, buy-in, job fears]
    questions:
      - How do the technicians feel about this?
      - Is there any resistance?
      - Are your people afraid for their jobs?
      - Will staff be willing to use it?
      - Do you have buy-in from the team?
      - What's morale like?
      - Do you expect adoption to be a problem?
      - Is anybody against the idea?
      - How does your team feel about this?
      - Will people actually use it or keep ringing their favourite tech?
      - Do your techs see this as a threat or a relief?
  decision-makers:
    topic: Who sponsors the project and decides on requirements
    statement: >-
      The CIO sponsors the project and leaves the requirements to me. If you need time with another department, ask
      me and I will arrange it.
    terms: [sponsor, CIO, stakeholders, decision maker, other departments, final say]
    questions:
      - Who is the sponsor?
      - Who has the final say on requirements?
      - Which other departments are involved?
      - Who else should I interview?
      - Who are the stakeholders?
      - Who do you report to?
      - Can I talk to other teams?
      - Who decides if we want to alter the requirements?
      - Do you and management want the same thing from this?
      - Who else should I be talking to?
      - How much time can your people give us for reviewing answers?
      - Which executive has their name on this?
  languages:
    topic: Languages
    category: scope
    statement: >-
      Most people write in Chinese, and a few of the engineers in English. It should reply in whichever they used.
    terms: [language, Chinese, English, multilingual, bilingual, translation]
    questions:
      - Which languages must it support?
      - Is Chinese enough?
      - Does anyone write in English?
      - Do you need it to be multilingual?
      - Are there foreign staff?
      - What language should replies be in?
      - Is translation needed?
      - Should it be bilingual?
      - What languages do people write in?
      - Will everyone be typing in Mandarin?
  tone:
    topic: Tone of replies
    category: constraint
    statement: >-
      Keep it plain, polite and short, with numbered steps and no jargon. Plenty of the readers are not computer
      people, and none of them came for a joke.
    terms: [tone, style, wording, formal, friendly, jargon, personality]
    questions:
      - What tone should it take?
      - Formal or casual?
      - Any style preferences for replies?
      - Should it have a sense of humour?
      - How technical can the wording be?
      - Are the users computer literate?
      - Long explanations or short ones?
      - What personality do you want?
      - How tech savvy are your employees?
      - What tone should it use?
      - Should it sound chatty or businesslike?
  hosting:
    topic: Hosting and choice of model
    category: constraint
    statement: >-
      The agent itself runs on our own servers. I have no favourite model; a hosted one will do if it is domestic
      and the supplier agrees not to train on our data.
    terms: [hosting, on-premises, cloud, LLM, model, deploy, self-hosted, GPU]
    questions:
      - Where should it be hosted?
      - Cloud or on-premises?
      - Do you prefer a particular model?
      - Can we call an external LLM?
      - Does the model have to be self-hosted?
      - Do you have servers for it?
      - Is an overseas AI provider acceptable?
      - Would DeepSeek be all right?
      - Can employee conversations go to a cloud model?
      - Do you have a preferred model or vendor?
      - Is your data allowed to leave the building?
      - Are we free to use OpenAI for this?
  budget:
    topic: The size of the budget
    category: constraint
    statement: There is CNY 260,000 for the first year, running costs included. I would not plan on asking for more.
    terms: [budget, cost, price, spend, how much, running costs]
    questions:
      - What's the budget?
      - How much can you spend?
      - Is there a cost ceiling?
      - Does that include running costs?
      - What price do you have in mind?
      - Is there money for model usage fees?
      - Could the budget be increased?
      - How much per year can it cost?
      - How much money is set aside?
      - Is there a cap on what each conversation can cost to run?
      - What kind of money are we working with?
  dates:
    topic: The delivery date
    category: constraint
    statement: I would like a working version in about ten weeks. Given the choice, I will take late over wrong.
    terms: [deadline, timeline, schedule, delivery date, due, how soon]
    questions:
      - What's the deadline?
      - When do you need it?
      - What's the project timeline?
      - How soon should the first version be ready?
      - Is the delivery date fixed?
      - How long do we have to build it?
      - Can the schedule slip?
      - When do you want to go live?
      - When does this have to be live?
      - Have you promised the board a go-live date?
      - Has anyone committed to a launch date?
      - By what date does management expect it?
      - How many weeks have we got until you want to see something?
  office-kit:
    topic: The office computers and software
    statement: >-
      The offices run Windows laptops with the usual office suite, and there are more printers than anyone needs. It
      is a very ordinary estate.
    terms: [Windows, Mac, operating system, office suite, desktop environment, standard build]
    questions:
      - Which operating system do people use?
      - Windows or Mac?
      - What's the standard desktop build?
      - Which office suite do you have?
      - Is anyone on Linux?
      - Do office staff have laptops or desktops?
      - What does the office IT environment look like?
      - Are the office computers standardised?
      - Does the fix depend on which laptop or OS version they have?
      - What sort of machines sit on people's desks?
  reply-speed:
    topic: How quickly it should reply
    category: constraint
    statement: >-
      A reply within 20 seconds or so is fine. I would rather it looked things up properly than answered instantly.
    terms: [latency, response time, seconds, speed, performance, how fast]
    questions:
      - How fast must it respond?
      - Any latency requirement?
      - What response time is acceptable?
      - Is a few seconds' delay OK?
      - Do you have performance requirements?
      - Does speed matter more than care?
      - How long can a user wait for the bot's reply?
      - Must answers be instant?
      - How quickly does it need to reply?
      - Is speed or safety more important to you?
      - Would half a minute of thinking time annoy people?
  article-upkeep:
    topic: Who writes the help articles
    category: data
    statement: >-
      The technicians write the articles when they find a spare hour. Nobody has it in their job description.
    terms: [author, who writes, article owner, knowledge manager, who updates]
    questions:
      - Who writes the knowledge articles?
      - Who keeps the wiki current?
      - Who maintains the knowledge base?
      - Does anybody own the KB?
      - whose job is it to update the articles
      - Who would add a new guide when something changes?
      - Is there a knowledge manager?
      - Do technicians get time to write documentation?
      - Who looks after the FAQ at the moment?
      - Who's in charge of keeping the docs updated?
      - How often does a new article get written?
      - Who is responsible for the articles?
      - and who owns those guides?
      - Who wrote them all?
      - Who's accountable for the KB content?
      - Which person looks after those articles?
      - If a help page needs rewriting, who ends up doing it?
  desk-figures:
    topic: Averages and statistics for today's service
    category: goal
    statement: >-
      I have no average or breakdown for that which I would put my name to. I would rather give you no figure than a
      guessed one.
    terms: [average, currently, baseline, handle time, MTTR, backlog, CSAT, statistics]
    questions:
      - How long does a request take to resolve today?
      - How long does somebody usually sit waiting for a fix?
      - What's your average handle time on the easy stuff?
      - What does one ticket cost you today?
      - Do you measure user satisfaction?
      - What's your first-contact resolution rate at the moment?
      - What's the backlog like?
      - How often do tickets get reopened?
      - Do you have baseline figures we can compare against?
      - What's the mean time to close at present?
      - On average how long is a ticket open?
      - How many minutes does a reset take a technician?
      - How many lockouts happen on an average night?
      - What's your CSAT score currently?
      - What percentage of tickets are password resets?
      - How many access requests come in per week?
      - How many outages did you have last year?
      - What's the split of tickets between office and plants, in numbers?
      - current MTTR?
      - How often do shift leads actually get locked out?
      - What's the typical resolution time nowadays?
      - How quickly do things get resolved at the moment?
      - What is today's time to resolve?
      - Usual turnaround on a ticket these days?
      - How many people work at each plant?
      - What's the headcount per site?
      - How often do your own technicians get it wrong today?
      - Any stats on how long people are kept waiting now?
  busy-times:
    topic: When the desk is busiest
    category: goal
    statement: >-
      Monday mornings, and the first day back after a public holiday. A week off does wonders for forgetting things.
    terms: [peak, busiest, spike, seasonal, Monday, rush]
    questions:
      - When is the desk busiest?
      - When are your busiest periods?
      - Does Monday morning look different from the rest of the week?
      - Are there peaks during the day?
      - Do you get a spike after the holidays?
      - Is demand seasonal?
      - what time of day do most requests arrive
      - Which day of the week is the worst?
      - Does it come in waves or is it steady through the week?
  contact-today:
    topic: How people reach the desk today
    category: process
    statement: >-
      They ring, they message a technician they happen to know, or they stop one in the corridor. The corridor does
      not keep records.
    terms: [hotline, ring, walk up, contact the desk, reach IT]
    questions:
      - How do people contact the desk today?
      - How do staff reach IT right now, phone, email, portal?
      - How much comes in through the side door and never gets recorded?
      - Is there a hotline?
      - Do people just walk up to your technicians?
      - How do requests come in at the moment?
      - Do they mostly ring or write?
      - Do users log their own tickets at present?
      - With no bot yet, how does an employee get your attention?
  software-installs:
    topic: Installing software
    category: process
    statement: >-
      Laptops come with the standard software on them, and a technician installs anything else. Whether the agent
      has any part in that, I have not settled.
    terms: [install, installation, Intune, package, patching, software centre]
    questions:
      - How does software get installed today?
      - How do software installs get handled?
      - Could it push packages to laptops through Intune?
      - Is there an approved list of applications?
      - What do you do about people installing unapproved stuff?
      - Someone needs a program put on their laptop. What's the process?
      - Can users install things themselves?
      - Should the bot install apps?
      - Who does upgrades and patching on the laptops?
      - Is there a software centre?
      - Somebody wants Photoshop on their PC.
      - A user asks for Zoom to be put on their machine, who does it?
      - How would I get Python on my computer?
      - What if they need an app that isn't on the laptop?
      - Is putting new programs on computers a manual job?
  odd-jobs:
    topic: The rarer jobs that reach the desk
    category: process
    statement: >-
      That is one of the odd jobs, like lost devices, suspicious emails, authenticator apps and new starters. A
      technician takes those case by case, and I have not settled what part the agent would play.
    terms: [MFA, 2FA, authenticator, phishing, stolen, lost laptop, virus, onboarding, new starter, backup]
    questions:
      - What about the rarer jobs, such as a lost laptop?
      - What if someone lost their phone and needs MFA re-enrolled?
      - How do new hires get set up on day one?
      - What if a user reports clicking a phishing link?
      - what should it do about a stolen laptop?
      - Could it give out BitLocker recovery keys?
      - Should it reset MFA as well?
      - Somebody's authenticator app is gone, what then?
      - Do you re-issue two-factor tokens?
      - Does it cover onboarding of new starters?
      - Who creates accounts for joiners?
      - What do you do with a virus infection?
      - Someone forwards a suspicious email. What's the procedure?
      - Can it restore a deleted file from backup?
      - A laptop was left in a taxi, do they call you?
      - 2FA problems, how are those dealt with?
      - Is a broken security key your problem?
      - Someone's hardware token or YubiKey has stopped working.
      - What about smart cards and fobs?
      - A new colleague starts Monday, who sets them up?
      - What if someone thinks they've got ransomware?
  approval-delays:
    topic: How long approvals take
    category: process
    statement: >-
      Some approvers answer the same day and some take a week, longer if they are away. People wait, and then they
      ring us to complain about it.
    terms: [slow approver, on holiday, on leave, turnaround, never responds]
    questions:
      - How long do approvals usually take?
      - What happens when the approver is on holiday?
      - How long do permission requests sit waiting for a yes?
      - Are managers slow to approve?
      - What if the boss is on leave?
      - and if the manager just never responds?
      - The approver is off sick for two weeks. Does it just sit there?
      - Do approval tickets pile up?
      - What's the turnaround on an approval?
      - My manager is away for a month, do I just wait?
      - The boss is travelling and can't be reached. Are they stuck?
      - What if there's nobody around to approve for weeks?
      - Manager's on vacation, what then?
      - Do bosses drag their feet over saying yes?
  record-upkeep:
    topic: Who looks after personnel details
    category: data
    statement: >-
      Personnel details are HR's business. People take their corrections to HR, and I have no say in how long that
      takes.
    terms: [correct a record, update details, who enters, personal details]
    questions:
      - Who keeps the personnel details current?
      - How does someone get their number changed in HR?
      - Who enters the data in the HR system?
      - How long does HR take to correct a record?
      - Can IT edit the HR record?
      - Who administers the HR system?
      - Can employees update their HR details themselves?
      - Who do they tell when their personal details change?
      - Whose job is fixing a typo in someone's personnel file?
  other-teams:
    topic: How the other technical teams are organised
    statement: >-
      The other technical teams are small and arrange their own rotas and methods. I do not speak for them, and they
      are glad of it.
    terms: [other teams, rota, on-call, staffed]
    questions:
      - How are the other technical teams staffed?
      - How many people are in the security team?
      - Is security staffed at night?
      - Does infrastructure have an on-call rota?
      - How big is the automation team?
      - Who runs the security team?
      - What does security do once it has the case?
      - Can the other teams cope with the extra handovers?
      - Does the security team work weekends?
      - Are the automation people around at night?
      - Would anyone in security be awake to take a case?
  upset-users:
    topic: Users who are upset
    category: process
    statement: >-
      Few people are at their best when the computer will not work. My technicians let them finish and then get on
      with the problem; we have no special procedure for it.
    terms: [angry, rude, swearing, furious, frustrated, abusive, temper]
    questions:
      - How do you deal with angry users?
      - what if the user gets angry or starts swearing?
      - How should it respond to swearing?
      - Do people get rude with your technicians?
      - What if somebody loses their temper with the bot?
      - How should it treat a frustrated employee?
      - Someone is furious and abusive in the chat, then what?
      - Do you get many people shouting at you?
      - Should it try to calm people down?
      - Do people get stroppy or snappy with the desk?
      - Do your guys take much abuse?
      - What about users who are fed up and ranting?
      - ppl ever get mad at you?
      - What if someone's at the end of their tether and insults it?
undecided:
  - Should the agent have a name?
  - What avatar should it use?
  - How long should a reset link stay valid?
  - How many months should chat transcripts be retained?
  - Should it understand voice messages?
  - Must it read error messages from photos?
  - Do you want a thumbs-up button under each reply?
  - Should there be a satisfaction survey?
  - Do you want a management dashboard?
  - Should it email a weekly summary?
  - How will the launch be announced to staff?
  - Do you want posters with QR codes in the canteen?
  - Should it remind people before their password expires?
  - Should it remember earlier conversations?
  - After how many idle minutes should a session end?
  - Should it chase approvers who are slow to respond?
  - Can users cancel a ticket through it?
  - Should it push ticket progress notifications?
  - Can it book an appointment for a desk-side visit?
  - Should it send tutorial videos?
  - Should it draft new articles from closed tickets?
  - Do you need screen-reader accessibility?
  - Should replies use buttons and cards?
  - Should it stream its replies word by word?
  - What should the welcome message say?
  - May it make small talk about the weather?
  - Should costs be charged back to departments?
  - Will sister companies get it later?
  - Could the canteen and facilities teams reuse it?
  - Which programming language should we use?
  - Which vector database do you prefer?
  - Who owns the intellectual property in the code?
  - What warranty period do you expect?
  - What are the payment milestones?
  - How often should we hold progress meetings?
  - Do you want A/B tests of different prompts?
  - How often should the model version be upgraded?
  - Do you need a disaster recovery site for the agent?
  - Should it run phishing awareness quizzes?
  - Should it broadcast IT tips?
  - Can people export their own chat history?
  - Should there be a disclaimer saying it is an AI?
  - Do you want a dark mode for the console?
  - Should it show a user's position in line?
  - Will there be prizes for useful feedback?
  - What is the maximum attachment size?
  - Should it cope with regional dialects?
  - Should it track printer toner levels?
  - Would you let us publish a case study?
  - how long should we keep the transcripts?
  - Has anyone ever conned your staff into handing over an account?
  - Would you let it run scripts on a user's machine?
  - Can we rely on the asset inventory to know who has which device?
  - What does an hour of downtime at a plant cost you?
  - Is there an IT person on site at each factory?
  - What if it sends things to the wrong queue?
  - How many rounds of troubleshooting before it should stop?
  - How well do users describe what's wrong?
  - Do they send screenshots or photos of the error?
  - Do you want a technician to confirm each change before it goes through?
  - What reports would you want to see each week?
  - Are procedures the same at every location?
  - Do you have ancient Windows boxes or legacy apps in the plants?
  - Are there unwritten rules a new technician learns the hard way?
  - What exceptions do you make to the official policy?
  - What's the fallback if the agent itself is down?
  - Is any part of support outsourced to a vendor?
  - What do employees complain about most with IT?
  - Should it be able to tell people the status of their request?
  - May it tell people to switch off antivirus or the firewall as a workaround?
  - Would you ever let it delete data or wipe a device?
  - Is there a union or works council that needs to agree?
  - Does the bot need to remember earlier chats with the same person?
  - Could we shut the phone line so everybody has to use the bot?
  - Is there any segregation of duties to worry about in finance?
  - What details should it gather before raising a case?
  - Do duplicates clog up the queue?
  - What's the network coverage like out in the warehouses?
  - Would plant staff rather speak than type?
  - Do people use nicknames for systems that the bot won't recognise?
  - Does it have to say that it's an AI?
  - What would you want it to do once the basics work?
  - Do you need a kill switch?
  - What if the request comes from an odd country in the middle of the night?
  - What if someone's chat account has been hijacked?
  - Are some documents meant for IT eyes only?
  - Do your technicians all follow the same steps?
  - Can it look at device or sign-in logs to diagnose things?
  - How will staff find out the bot exists?
  - How should users flag a bad answer?
  - what if a reset fails halfway through?
  - What have I not asked that I should have?
  - Do tickets bounce around between teams a lot?
  - How do you announce known problems to everyone?
  - Are there scripts or automations you already use?
  - What's the most annoying ticket you've had lately?
  - Who can overrule it if it refuses a legitimate request?
  - When is the next audit?
  - Are the auditors coming back, and when?
  - Is there a date for the re-audit?
  - Should the agent clean up the accounts that were flagged?
  - Will you run regular access reviews?
  - What happens when someone moves department, do old permissions stay?
  - Can a bad change be rolled back easily?
  - What SLAs are you held to?
  - Should we limit how many resets one person can ask for?
  - What if two employees have the same name?
  - Do you support personal phones?
  - Should it notify the manager after an unlock?
  - Does a reset sign people out of their other devices?
  - What password complexity should it tell people about?
  - How many wrong attempts should lock an account?
  - Should it warn contractors before their access runs out?
  - Can people ask it to remove access they no longer need?
  - Should it tell everyone when an outage is over?
  - Which request type should we build first?
  - Who trains the staff to use it?
  - Which two technicians would move over?
  - When does the ERP upgrade start?
  - What happens if the pilot has to be extended?
  - Should we rewrite the old articles as part of the project?
  - Should it hand out guest wifi codes?
  - When will the auditors check again?
  - Any idea when they'll be back to inspect?
  - When do they come round next?
  - Should it ask "are you sure" before doing something?
  - What if a message is too vague to make sense of?
  - Do you want an alert when the bot itself misbehaves?
  - Should it follow up the next day to see how things went?
  - What if someone stops replying halfway through?
  - Have you looked at buying something off the shelf instead?
  - Could managers read what their staff said to it?
  - Should it learn from technicians' corrections over time?
  - What do other manufacturers your size do about this?
