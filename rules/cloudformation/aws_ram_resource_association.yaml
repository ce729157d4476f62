Version: 1
ResourceType: {From: aws_ram_resource_association}
Properties:
  resource_arn: {To: ResourceArns, Value: '[value]'}
Fold:
  - {Into: self.resource_share_arn, Type: aws_ram_resource_share}
Attributes:
  id: {Value: '"${self.resource_share_arn},${self.resource_arn}"'}
