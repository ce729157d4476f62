Version: 1
Draft: true
ResourceType: {From: openstack_keymanager_secret_v1, To: OS::Barbican::Secret}
Properties:
  algorithm: algorithm
  bit_length: bit_length
  expiration: expiration
  mode: mode
  name: name
  payload: payload
  payload_content_encoding: payload_content_encoding
  payload_content_type: payload_content_type
  secret_type: secret_type
Attributes:
  status: status
# Unmapped: acl, metadata, region
