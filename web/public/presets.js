// The examples. No opening may need a model, since any link can open one.

/** @type {[Preset, ...Preset[]]} */
export const presets = [
  {
    id: 'workspace',
    name: 'Workspace',
    lang: 'en',
    ask: {
      kind: 'choice',
      prompt: 'Which panel do you want?',
      options: ['Links Panels', 'Links Panel D', 'Links Panel E'],
    },
    opening: 'can you ope panel d pls',
    suggestions: [
      'the secnd one',
      "don't open panel d",
      'not D, E',
      'links panel',
      'hmm idk',
      'none of those',
      'show my calendar',
    ],
  },
  {
    id: 'slots',
    name: 'Time slots',
    lang: 'en',
    ask: {
      kind: 'choice',
      prompt: 'When would you like to come in?',
      options: [
        'Monday 9:00, $40',
        'Monday 14:00, $55',
        'Tuesday 10:30, $35',
        'Thursday 16:00, $45',
        'Friday 11:00, $60',
      ],
    },
    opening: 'the cheapest after 1pm',
    suggestions: [
      'monday',
      'is there parking?',
      'the last one',
      'tomorrow',
      'under $30',
      'mornings but not tuesday',
    ],
  },
  {
    id: 'message',
    name: 'Bot’s message',
    lang: 'en',
    ask: {
      said: [
        'The report is slow because it scans every order. I see three ways out:',
        '',
        '1. **Add an index**: takes a minute',
        '2. **Rewrite the query**: the thorough fix',
        '3. **Cache the result**: may show old figures',
        '',
        'I recommend option 2. Which do you prefer?',
      ].join('\n'),
    },
    suggestions: ['add the index', '3', 'go with your recommendation', 'not the first', 'neither'],
  },
  {
    id: 'calls',
    name: 'Tool calls',
    lang: 'en',
    ask: {
      kind: 'approval',
      id: 'calls',
      prompt: 'Approve these calls?',
      options: [
        { id: 'mail', label: 'Email the team', description: 'The weekly report, to 12 people' },
        { id: 'pay', label: 'Refund $40', description: 'Order 991, to the card ending 4242' },
        { id: 'drop', label: 'Delete prod.db', description: 'It has no backup', risky: true },
      ],
    },
    opening: '1 yes, 2 no',
    suggestions: ['all but the refund', 'ok', 'show me 3', 'yes but cc Alice', 'reject all'],
  },
  {
    id: 'hebrew',
    name: 'Hebrew coach',
    lang: 'he',
    ask: {
      kind: 'consent',
      prompt: 'אפשר להתחיל בשיחת אימון קצרה?',
      explain: [
        'זו שיחה מודרכת שעוזרת לבחור מטרה אחת וצעד ראשון.',
        'אני שואל כמה שאלות, ויחד מנסחים תוכנית קטנה.',
      ],
      duration: 'בערך עשר דקות.',
      examples: 'למשל: איך לפנות זמן לספורט.',
    },
    yesAndNo: ['כן', 'לא'],
    opening: 'רגע, מה זה?',
    suggestions: ['כמה זמן?', 'עדיין לא הבנתי', 'אולי', 'כן, מה הנושא?', 'יאללה', 'לא תודה'],
  },
  {
    id: 'risky',
    name: 'Risky yes',
    lang: 'en',
    ask: {
      kind: 'consent',
      prompt: 'Delete the staging database?',
      risky: true,
      explain: ['This drops every table in staging, and cannot be undone.'],
    },
    opening: 'ok',
    suggestions: ['👍', 'yes, but not today', 'not sure', 'what is this?', 'yes, delete it', 'no'],
  },
];
