"""Prometheus metrics. No label holds anything that a caller chose."""

from collections.abc import Iterator

from prometheus_client import CollectorRegistry, ProcessCollector
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from tavolino.server.node import ServerNode


class Metrics(Collector):
    def __init__(self, node: ServerNode) -> None:
        self._node = node
        self.registry = CollectorRegistry()
        self.registry.register(node.timings)
        ProcessCollector(registry=self.registry)
        self.registry.register(self)

    def collect(self) -> Iterator[Metric]:
        node = self._node
        cache, store = node.runtime.cache, node.store
        for name, meaning, value in (
            ("tables_in_memory", "Tables in this node's memory.", len(cache.tables)),
            ("tables_damaged", "Tables that this node could not read.", len(cache.damaged)),
            ("ready", "1 if the last check passed.", node.readiness.trouble is None),
            ("sockets", "Open sockets.", len(node.sockets)),
        ):
            yield GaugeMetricFamily(f"tavolino_{name}", meaning, value)
        for name, meaning, value in (
            ("tables_created", "Tables created.", cache.counts["tables"]),
            ("actions", "Actions stored, chance included.", cache.counts["actions"]),
            ("commits", "Commits; each holds one change or more.", store.commits),
            ("conflicts", "Changes that another node overtook.", cache.counts["conflicts"]),
            ("database_failures", "Statements that failed.", store.failures),
        ):
            yield CounterMetricFamily(f"tavolino_{name}", meaning, value)
        refusals = CounterMetricFamily("tavolino_refusals", "Refusals, by code.", labels=["code"])
        for code, count in node.refusals.items():
            refusals.add_metric([code], count)
        jobs = GaugeMetricFamily("tavolino_jobs", "Jobs running or queued.", labels=["queue"])
        lost = CounterMetricFamily("tavolino_job_failures", "Jobs that failed.", labels=["queue"])
        for queue, workers in node.workers.items():
            jobs.add_metric([queue], node.runtime.queues[queue].jobs)
            lost.add_metric([queue], workers.failures)
        yield from (refusals, jobs, lost)
