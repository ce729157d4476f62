Version: 1
Draft: true
ResourceType: {From: openstack_containerinfra_clustertemplate_v1, To: OS::Magnum::ClusterTemplate}
Properties:
  coe: coe
  dns_nameserver: dns_nameserver
  docker_storage_driver: docker_storage_driver
  docker_volume_size: docker_volume_size
  external_network_id: external_network
  fixed_network: fixed_network
  fixed_subnet: fixed_subnet
  flavor: flavor
  floating_ip_enabled: floating_ip_enabled
  http_proxy: http_proxy
  https_proxy: https_proxy
  image: image
  keypair_id: keypair
  labels: labels
  master_flavor: master_flavor
  master_lb_enabled: master_lb_enabled
  name: name
  network_driver: network_driver
  no_proxy: no_proxy
  public: public
  registry_enabled: registry_enabled
  server_type: server_type
  tls_disabled: tls_disabled
  volume_driver: volume_driver
Attributes:
  id: {Value: ref()}
# Unmapped: apiserver_port, cluster_distro, hidden, insecure_registry, region
