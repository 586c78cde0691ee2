#!/bin/bash
# Creates the table `crossings`, and fills it from crossings.csv.
# It is run from your home folder, as `bash work/load.sh`.
