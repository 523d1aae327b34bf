"""A Ray cluster of two nodes on loopback, whose workers run the stand-in networks.

As a script it prints the cluster's address and runs until its standard input closes.
"""

import json
import os
import secrets
import signal
import sys
from pathlib import Path

ENVIRONMENT = {
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # Ray then uses loopback, and looks for no other address.
    "RAY_AUTH_MODE": "token",
    "RAY_AUTH_TOKEN": secrets.token_hex(),
    "RAY_JOB_CONFIG_JSON_ENV_VAR": json.dumps(
        {"runtime_env": {"worker_process_setup_hook": "loopback_cluster.prepare"}}
    ),
    "PYTHONPATH": str(Path(__file__).parent),
}


def prepare():
    """Make each worker log the frames that it is fed, and the first to reach a tenth frame die."""
    import fake_pipeline
    import ray

    fake_pipeline.install()
    feed, log = fake_pipeline.Stream.feed, Path(os.environ["CLUSTER_LOG"])

    def logged_feed(stream, frame):
        if frame.index == 9 and not log.with_suffix(".killed").exists():
            log.with_suffix(".killed").touch()
            signal.raise_signal(signal.SIGKILL)
        with log.open("a") as file:
            print(ray.get_runtime_context().get_node_id(), stream.about[0], frame.index, file=file)
        return feed(stream, frame)

    fake_pipeline.Stream.feed = logged_feed


def main():
    from ray._private.node import Node
    from ray.cluster_utils import Cluster

    # Ray's API server asks cloud metadata services where it runs, even with usage statistics off.
    Node.start_api_server = lambda *_, **__: None
    cluster = Cluster()
    for _ in range(2):
        cluster.add_node(num_cpus=1, node_ip_address="127.0.0.1", object_store_memory=80 * 2**20)
    print(cluster.address, flush=True)
    sys.stdin.read()
    cluster.shutdown()


if __name__ == "__main__":
    main()
