# Shared by the lab role and inventories/lab.
lab_dir: "{{ isobench_folder | default('.') }}/.lab"
lab_port: 2222
lab_folder: "{{ lab_dir | expanduser | realpath }}"
