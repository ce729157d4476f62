Version: 1
ResourceType: {From: aws_ec2_tag, To: Custom::Tags}
Helper:
  Kind: tags
  Allow:
    # The id does not say which account has the resource; an image's ARN names none.
    - {Actions: [ec2:CreateTags, ec2:DeleteTags], On: '"arn:${partition}:ec2:${region}:*:*/${self.resource_id}"'}
Constants: {Service: ec2, Add: create_tags, Remove: delete_tags}
Properties:
  resource_id: {To: Target.Resources, Value: '[value]'}
  key: Tags.0.Key
  value: {To: Tags.0.Value, KeepEmpty: true}
Attributes:
  id: {Value: '"${self.resource_id},${self.key}"'}
