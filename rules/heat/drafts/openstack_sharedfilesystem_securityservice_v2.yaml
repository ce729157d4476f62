Version: 1
Draft: true
ResourceType: {From: openstack_sharedfilesystem_securityservice_v2, To: OS::Manila::SecurityService}
Properties:
  description: description
  dns_ip: dns_ip
  domain: domain
  name: name
  password: {To: password, Secret: true}
  server: server
  type: type
  user: user
Attributes:
  id: {Value: ref()}
# Unmapped: ou, region
