Version: 1
Draft: true
ResourceType: {From: alicloud_network_acl, To: ALIYUN::VPC::NetworkAcl}
Properties:
  description: Description
  egress_acl_entries:
    To: EgressAclEntries
    Type: List
    Schema:
      description: Description
      destination_cidr_ip: DestinationCidrIp
      entry_type: EntryType
      network_acl_entry_name: NetworkAclEntryName
      policy: Policy
      port: Port
      protocol: Protocol
  ingress_acl_entries:
    To: IngressAclEntries
    Type: List
    Schema:
      description: Description
      entry_type: EntryType
      network_acl_entry_name: NetworkAclEntryName
      policy: Policy
      port: Port
      protocol: Protocol
      source_cidr_ip: SourceCidrIp
  name: NetworkAclName
  network_acl_name: NetworkAclName
  vpc_id: VpcId
Attributes:
  id: NetworkAclId
# Unmapped: egress_acl_entries.ip_version, ingress_acl_entries.ip_version, resources, source_network_acl_id, tags
