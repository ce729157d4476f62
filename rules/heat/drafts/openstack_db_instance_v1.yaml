Version: 1
Draft: true
ResourceType: {From: openstack_db_instance_v1, To: OS::Trove::Instance}
Properties:
  database:
    To: databases
    Type: List
    Schema:
      collate: collate
      name: name
  flavor_id: flavor
  name: name
  network:
    To: networks
    Type: List
    Schema:
      port: port
  size: size
  user:
    To: users
    Type: List
    Schema:
      databases: databases
      host: host
      name: name
      password: {To: password, Secret: true}
Attributes:
  id: {Value: ref()}
# Unmapped: configuration_id, database.charset, datastore, network.fixed_ip_v4, network.fixed_ip_v6, network.uuid, region, volume_type
