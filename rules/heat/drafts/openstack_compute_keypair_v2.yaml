Version: 1
Draft: true
ResourceType: {From: openstack_compute_keypair_v2, To: OS::Nova::KeyPair}
Properties:
  name: name
  public_key: public_key
  user_id: user
Attributes:
  id: {Value: ref()}
  private_key: private_key
  public_key: public_key
# Unmapped: region, value_specs
