Version: 1
Draft: true
ResourceType: {From: aws_wafv2_web_acl_association, To: AWS::WAFv2::WebACLAssociation}
Properties:
  resource_arn: ResourceArn
  web_acl_arn: WebACLArn
