"""The JMD paper's experiments, which `jmd_study.py` runs."""
