import {
  keepPreviousData,
  QueryClient,
  useInfiniteQuery,
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import { ApiError, request, subscribe, type Operation } from './client.js';
import { stringifyJson } from './json.js';

export function createCache(): QueryClient {
  const mayPass = (error: Error): boolean => error instanceof ApiError && (error.status === 0 || error.status >= 500);
  // "always": the service may well be on this machine, with no network around it.
  return new QueryClient({
    defaultOptions: {
      queries: { retry: (count, error) => count < 1 && mayPass(error), networkMode: 'always' },
      mutations: { networkMode: 'always' },
    },
  });
}

const keyOf = (operation: { toString(): string }, variables: unknown): string[] => [
  String(operation),
  stringifyJson(variables),
];

interface ReadOptions {
  enabled?: boolean;
  refreshMs?: number;
  /** Shows the last answer until the next one is there. */
  steady?: boolean;
}

export function useRead<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
  { enabled, refreshMs, steady }: ReadOptions = {},
): UseQueryResult<Result> {
  return useQuery({
    queryKey: keyOf(operation, variables),
    queryFn: ({ signal }) => request(operation, variables, { signal }),
    enabled,
    refetchInterval: refreshMs,
    ...(steady && { placeholderData: keepPreviousData, gcTime: 0 }),
  });
}

/** The data as it was at the last pause in typing. */
export function useSettled<Data>(data: Data, pauseMs = 200): Data {
  const [settled, setSettled] = useState(data);
  const settle = useEffectEvent(() => setSettled(data));
  const text = stringifyJson(data);
  useEffect(() => {
    const timer = setTimeout(() => settle(), pauseMs);
    return () => clearTimeout(timer);
  }, [text, pauseMs]);
  return settled;
}

interface Connection<Node> {
  nodes: Node[];
  totalCount: number;
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

export interface Pages<Node> {
  data: { nodes: Node[]; totalCount: number } | undefined;
  error: Error | null;
  refetch(): unknown;
  /** Absent after the last page. */
  more?: () => void;
}

export function usePages<Result, Variables, Node>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
  connectionIn: (result: Result) => Connection<Node> | undefined,
  { refreshMs, steady }: ReadOptions = {},
): Pages<Node> {
  const query = useInfiniteQuery({
    queryKey: ['pages', ...keyOf(operation, variables)],
    queryFn: ({ pageParam: after, signal }) => request(operation, { ...variables, after }, { signal }),
    initialPageParam: null as string | null,
    getNextPageParam(last) {
      const { hasNextPage, endCursor } = connectionIn(last)?.pageInfo ?? {};
      return hasNextPage ? endCursor : undefined;
    },
    refetchInterval: refreshMs,
    ...(steady && { placeholderData: keepPreviousData }),
  });
  const pages = query.data?.pages.flatMap((page) => connectionIn(page) ?? []);
  return {
    data: pages && { nodes: pages.flatMap(({ nodes }) => nodes), totalCount: pages[0]?.totalCount ?? 0 },
    error: query.error,
    refetch: query.refetch,
    more: query.hasNextPage ? () => void query.fetchNextPage() : undefined,
  };
}

/** A subscription keeps the query's answer current. Slow polling stands in where a proxy refuses WebSockets. */
export function useLive<Result, Variables extends Record<string, unknown>>(
  query: Operation<Result, Variables>,
  subscription: Operation<NoInfer<Result>, NoInfer<Variables>>,
  variables: NoInfer<Variables>,
  hasEnded: (result: Result) => boolean,
): UseQueryResult<Result> {
  const cache = useQueryClient();
  const key = stringifyJson(variables);
  useEffect(() => {
    const payload = { query: String(subscription), variables: JSON.parse(key) as Variables };
    return subscribe(payload, ({ data }) => {
      const queryKey = [String(query), key];
      if (data) void cache.cancelQueries({ queryKey }).then(() => cache.setQueryData(queryKey, data));
    });
  }, [cache, query, subscription, key]);
  return useQuery({
    queryKey: [String(query), key],
    queryFn: ({ signal }) => request(query, variables, { signal }),
    refetchInterval: ({ state: { data } }) => (data && hasEnded(data) ? false : 3000),
  });
}

export function useAction<Result, Variables>(
  operation: Operation<Result, Variables>,
  onSuccess?: (result: Result) => unknown,
): UseMutationResult<Result, Error, Variables> {
  const cache = useQueryClient();
  return useMutation({
    mutationFn: (variables) => request(operation, variables),
    gcTime: 0,
    onSuccess(result) {
      void cache.invalidateQueries();
      onSuccess?.(result);
    },
  });
}
