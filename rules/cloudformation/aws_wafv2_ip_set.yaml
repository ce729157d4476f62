Version: 1
ResourceType: {From: aws_wafv2_ip_set, To: AWS::WAFv2::IPSet}
Properties:
  scope: Scope
  description: Description
  ip_address_version: IPAddressVersion
  tags: {To: Tags, Handler: tags_dict_to_list}
Set:
  Addresses: 'given(self.addresses) ? self.addresses : keep([])'
  Name: 'given(self.name_prefix) ? unique_name(self.name_prefix) : self.name'
Attributes:
  id: Id
  arn: Arn
  name: {Value: 'split("|", ref())[0]'}
