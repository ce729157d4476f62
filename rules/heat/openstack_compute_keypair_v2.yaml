Version: 1
ResourceType: {From: openstack_compute_keypair_v2, To: OS::Nova::KeyPair}
Properties:
  name: name
  user_id: user
Set:
  public_key: 'given(self.public_key) ? self.public_key : unsupported("Heat cannot have a current Nova generate a key pair, and needs the public key")'
Attributes:
  id: {Value: ref()}
  public_key: public_key
  private_key: {Value: 'given(self.public_key) ? "" : unsupported("Heat does not generate the key pair")'}
  fingerprint: {Value: 'att("show", "fingerprint")'}
