"""What a suite needs to be exported as plain files, and to read the results of an offline run."""
