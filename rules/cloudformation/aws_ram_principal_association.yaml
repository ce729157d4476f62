Version: 1
ResourceType: {From: aws_ram_principal_association}
Properties:
  principal: {To: Principals, Value: '[value]'}
Fold:
  - {Into: self.resource_share_arn, Type: aws_ram_resource_share}
Attributes:
  id: {Value: '"${self.resource_share_arn},${self.principal}"'}
Checked: source
