#!/bin/bash
# Creates the table `takings`, and fills it from the tables `crossings` and `routes`.
# It is run from your home folder, as `bash work/takings.sh`.
