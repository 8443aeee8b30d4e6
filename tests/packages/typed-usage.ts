// Compiled against the installed package, as ESM and as CommonJS.
import { Conversation, decide, Engine, openai, Sessions, type Decision } from 'replyfit';
import { localEmbedder } from 'replyfit/embeddings';
import * as english from 'replyfit/en';
import 'replyfit/lang/pl';

export const sameEngine: Engine = new english.Engine();

export function label(decision: Decision): string {
  switch (decision.action) {
    case 'execute':
      return decision.choices ? decision.choices.join() : decision.choice;
    case 'open':
      return decision.target;
    case 'confirm':
      // @ts-expect-error only `execute` has a choice
      return decision.choice;
    case 'clarify':
    case 'refine':
    case 'explain':
      return decision.say;
    default:
      return decision.action satisfies 'advance' | 'decline' | 'exit' | 'ignore' | 'pass';
  }
}

// @ts-expect-error `action` has not been checked
export const unchecked = decide({ reply: 'tea', state: null }).choice;

// @ts-expect-error a misspelt key
new Conversation().consent('Delete it?', { riksy: true });

export const turn = new Conversation().choose(['Tea']).replyAsync('tea', { model: openai() });

export const byValue = new Conversation()
  .choose([{ id: 't', label: 'Tea', attributes: { price: '$3', cups: 2, hot: true, milk: null } }])
  .reply('tomorrow', { now: '2027-01-04T09:00:00-05:00' }).trace?.options[0]?.ruled_out_by;

// @ts-expect-error an attribute holds one value
new Conversation().choose([{ id: 't', label: 'Tea', attributes: { sizes: [1, 2] } }]);

const heard = new Conversation()
  .choose([{ id: 's', label: 'Sean', recommended: true }], { lettered: true, spoken: true })
  .reply('shawn', { trace: true }).trace;
export const sound: string | undefined = heard?.words[0]?.sound;
export const leftOut: [string, number][] | undefined = heard?.left_out?.map((part) => [
  part.why,
  part.end - part.start,
]);

// @ts-expect-error an option is recommended, not an ask
new Conversation().choose(['Tea'], { recommended: true });

const settled = new Conversation()
  .said('Ready?', { expires: new Date() })
  .approval(['Pay'], { remember: true })
  .reply('always');
export const rejected: string[] | undefined = settled.rejected;
export const verdict: string | undefined = settled.trace?.options[0]?.verdict;

// @ts-expect-error the message holds the prompt
new Conversation().said('Tea or coffee?', { prompt: 'Which?' });

export const engine = localEmbedder().then((embed) => new Engine({ embed }));

export const meant = new Conversation({ config: { suggest: true, suggest_margin: 0.2 } })
  .choose([{ id: 'b', label: 'Billing', examples: ['I was charged twice'] }], { topics: true })
  .replyAsync('a refund', { embed: (texts) => texts.map(() => [1, 0]) })
  .then(({ compare, trace }) => [compare?.options.b, trace?.options[0]?.similarity]);

decide({ reply: 'a refund', similarities: { b: 0.7 } });
decide({ reply: 'a refund', similarities: { error: 'timeout' } });

// @ts-expect-error the model has not been awaited
new Engine({ embed: localEmbedder() });

export async function answer(sessions: Sessions): Promise<string> {
  const { id } = await sessions.consent('key', 'Send it?');
  // @ts-expect-error a click names its question
  await sessions.pick('key', 'yes');
  return label(await sessions.pick('key', 'yes', { reply_to: id }));
}
