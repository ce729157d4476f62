Version: 1
Draft: true
ResourceType: {From: aws_route53_cidr_collection, To: AWS::Route53::CidrCollection}
Properties:
  name: Name
Attributes:
  arn: Arn
  id: {Value: ref()}
