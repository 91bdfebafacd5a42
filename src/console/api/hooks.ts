import {
  keepPreviousData,
  QueryClient,
  useInfiniteQuery,
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
} from '@tanstack/react-query';
import { useEffect, useEffectEvent, useId, useState } from 'react';
import { stringifyJson } from '../../core/yaml/index.js';
import { ApiError, request, subscribe, type Operation } from './client.js';

export function createCache(): QueryClient {
  const mayPass = (error: Error): boolean => error instanceof ApiError && (error.status === 0 || error.status >= 500);
  // "always": the service may well be on this machine, with no network around it.
  return new QueryClient({
    defaultOptions: {
      queries: { retry: (count, error) => count < 1 && mayPass(error), retryDelay: 300, networkMode: 'always' },
      mutations: { networkMode: 'always' },
    },
  });
}

/** What a page knows of one question. With neither data nor an error, it is pending. */
export interface Answer<Data> {
  data: Data | undefined;
  error: Error | null;
  /** The data is for what was asked before. Nothing may be claimed, copied or started from it. */
  isStale?: boolean;
  refetch: () => unknown;
}

/** The data, if it answers what is asked now and no later attempt has failed. */
export function current<Data>({ data, error, isStale }: Answer<Data>): Data | undefined {
  return isStale || error ? undefined : data;
}

interface ReadOptions {
  enabled?: boolean;
  refreshMs?: number;
  /** For variables that are typed: asks after a pause this long, and meanwhile gives the last answer as stale. */
  pauseMs?: number;
}

export const TYPING = { pauseMs: 200 };

/** The variables as they were at the last pause, and whether others have come since. */
function useSettled<Variables>(variables: Variables, pauseMs: number | undefined): [Variables, string, boolean] {
  const key = stringifyJson(variables);
  const [settled, setSettled] = useState({ variables, key });
  const settle = useEffectEvent(() => setSettled({ variables, key }));
  useEffect(() => {
    const timer = pauseMs === undefined ? undefined : setTimeout(() => settle(), pauseMs);
    return () => clearTimeout(timer);
  }, [key, pauseMs]);
  return pauseMs === undefined ? [variables, key, false] : [settled.variables, settled.key, settled.key !== key];
}

export function useRead<Result, Variables>(
  operation: Operation<Result, Variables>,
  asked: NoInfer<Variables>,
  { enabled = true, refreshMs, pauseMs }: ReadOptions = {},
): Answer<Result> {
  const [variables, key, isBehind] = useSettled(asked, pauseMs);
  const { data, error, isPlaceholderData, refetch } = useQuery({
    queryKey: [String(operation), key],
    queryFn: ({ signal }) => request(operation, variables, { signal }),
    enabled: enabled && !isBehind,
    refetchInterval: refreshMs,
    ...(pauseMs !== undefined && { placeholderData: keepPreviousData, gcTime: 0 }),
  });
  return { data, error: isBehind ? null : error, isStale: isBehind || isPlaceholderData, refetch };
}

interface Connection<Node> {
  nodes: Node[];
  totalCount: number;
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

export interface Pages<Node> extends Answer<{ nodes: Node[]; totalCount: number }> {
  /** Absent after the last page. */
  more?: () => void;
}

export function usePages<Result, Variables, Node>(
  operation: Operation<Result, Variables>,
  asked: NoInfer<Variables>,
  connectionIn: (result: Result) => Connection<Node> | undefined,
  { enabled = true, refreshMs, pauseMs }: ReadOptions = {},
): Pages<Node> {
  const [variables, key, isBehind] = useSettled(asked, pauseMs);
  const query = useInfiniteQuery({
    queryKey: ['pages', String(operation), key],
    queryFn: ({ pageParam: after, signal }) => request(operation, { ...variables, after }, { signal }),
    initialPageParam: null as string | null,
    getNextPageParam(last) {
      const { hasNextPage, endCursor } = connectionIn(last)?.pageInfo ?? {};
      return hasNextPage ? endCursor : undefined;
    },
    enabled,
    refetchInterval: refreshMs,
    ...(pauseMs !== undefined && { placeholderData: keepPreviousData }),
  });
  const pages = query.data?.pages.flatMap((page) => connectionIn(page) ?? []);
  return {
    data: pages && { nodes: pages.flatMap(({ nodes }) => nodes), totalCount: pages[0]?.totalCount ?? 0 },
    error: isBehind ? null : query.error,
    isStale: isBehind || query.isPlaceholderData,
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
): Answer<Result> {
  const cache = useQueryClient();
  const key = stringifyJson(variables);
  useEffect(() => {
    const payload = { query: String(subscription), variables: JSON.parse(key) as Variables };
    return subscribe(payload, ({ data }) => {
      const queryKey = [String(query), key];
      if (data) void cache.cancelQueries({ queryKey }).then(() => cache.setQueryData(queryKey, data));
    });
  }, [cache, query, subscription, key]);
  return asAnswer(
    useQuery({
      queryKey: [String(query), key],
      queryFn: ({ signal }) => request(query, variables, { signal }),
      refetchInterval: ({ state: { data } }) => (data && hasEnded(data) ? false : 3000),
    }),
  );
}

/** For what takes more than one request, or is read once. No action makes it ask again. */
export function useOnce<Data>(key: unknown[], load: () => Promise<Data>): Answer<Data> {
  // The cache drops an answer only after a timer, and a quick return to the page must not find the last visit's.
  const queryKey = [useId(), ...key];
  return asAnswer(useQuery({ queryKey, queryFn: load, staleTime: 'static', gcTime: 0, structuralSharing: false }));
}

/** The library's own `isStale` means only that it would ask again. */
function asAnswer<Data>({ data, error, refetch }: Omit<Answer<Data>, 'isStale'>): Answer<Data> {
  return { data, error, refetch };
}

export type Action<Result = unknown, Variables = never> = UseMutationResult<Result, Error, Variables>;

/** After its success, all that is shown is read again. */
export function useAction<Result, Variables>(
  operation: Operation<Result, Variables>,
  onSuccess?: (result: Result) => unknown,
): Action<Result, Variables> {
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
