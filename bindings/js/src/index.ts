export { Conversation } from './conversation.js';
export type {
  AskFields,
  ConversationOptions,
  SaidFields,
  SavedConversation,
  TurnFields,
} from './conversation.js';
export { decide, decideAsync, Engine, gemini, openai } from './engine.js';
export type { EngineOptions } from './engine.js';
export { ReplyfitError } from './error.js';
export type { ErrorCode } from './error.js';
export type { Embed, Model, ModelOptions, Vectors } from './model.js';
export { Sessions } from './sessions.js';
export type { SessionDecision, SessionQuestion, SessionsOptions } from './sessions.js';
export { MemoryStore, RedisStore } from './stores.js';
export type { RedisClient, Store } from './stores.js';
export type * from './types.js';
export type { Variables } from './variables.js';
