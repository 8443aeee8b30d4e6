export { Conversation } from './conversation.js';
export type { ConversationOptions, SavedConversation, TurnFields } from './conversation.js';
export { decide, decideAsync, Engine, gemini, openai } from './engine.js';
export type { EngineOptions, Variables } from './engine.js';
export { ReplyfitError } from './error.js';
export type { ErrorCode } from './error.js';
export type { Model, ModelOptions } from './model.js';
export type * from './types.js';
