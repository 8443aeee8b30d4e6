// The part of Transformers.js that is used, so that building this package does not install it.
declare module '@huggingface/transformers' {
  export interface Progress {
    status: string;
    file?: string;
    loaded?: number;
    total?: number;
  }

  export class Tensor {
    constructor(type: 'int64', data: BigInt64Array, dims: number[]);
    data: Float32Array;
    dims: number[];
  }

  export const AutoTokenizer: {
    from_pretrained(model: string): Promise<{ encode(text: string): number[] }>;
  };

  export const AutoModel: {
    from_pretrained(
      model: string,
      options: object,
    ): Promise<(inputs: Record<string, Tensor>) => Promise<{ last_hidden_state: Tensor }>>;
  };
}
