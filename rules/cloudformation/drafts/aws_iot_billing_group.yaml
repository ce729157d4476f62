Version: 1
Draft: true
ResourceType: {From: aws_iot_billing_group, To: AWS::IoT::BillingGroup}
Properties:
  name: BillingGroupName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
# Unmapped: properties
