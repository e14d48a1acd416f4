# What the test of Spark needs, beside pyspark.
name: connote-java
channels:
  - conda-forge
dependencies:
  - openjdk >=17,<22
