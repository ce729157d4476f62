Version: 1
Draft: true
ResourceType: {From: aws_globalaccelerator_accelerator, To: AWS::GlobalAccelerator::Accelerator}
Properties:
  enabled: Enabled
  ip_address_type: IpAddressType
  ip_addresses: IpAddresses
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: AcceleratorArn
  dns_name: DnsName
  dual_stack_dns_name: DualStackDnsName
  id: {Value: ref()}
# Unmapped: attributes
