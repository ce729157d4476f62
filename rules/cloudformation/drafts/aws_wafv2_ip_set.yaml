Version: 1
Draft: true
ResourceType: {From: aws_wafv2_ip_set, To: AWS::WAFv2::IPSet}
Properties:
  addresses: Addresses
  description: Description
  ip_address_version: IPAddressVersion
  name: Name
  scope: Scope
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
# Unmapped: name_prefix
