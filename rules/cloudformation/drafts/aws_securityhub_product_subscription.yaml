Version: 1
Draft: true
ResourceType: {From: aws_securityhub_product_subscription, To: AWS::SecurityHub::ProductSubscription}
Properties:
  product_arn: ProductArn
Attributes:
  arn: ProductSubscriptionArn
