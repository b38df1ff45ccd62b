# Arguments of `tilecert certify`, run in a copy of this folder. outcomes.json holds what the release made of them.
custom: simulator --vectors custom
known: mx.py:Mx --vectors custom --level portable --known-failures known.yaml
export-custom: results:export-custom --vectors custom
