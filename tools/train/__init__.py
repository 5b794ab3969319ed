"""Self-play and training. One thread each, since sums split over threads round differently."""

import os

os.environ["OPENBLAS_NUM_THREADS"] = os.environ["NPROC"] = "1"  # XLA sizes its pools by NPROC
os.environ["XLA_FLAGS"] = "--xla_cpu_multi_thread_eigen=false"
