Version: 1
ResourceType: {From: aws_wafv2_web_acl_association, To: AWS::WAFv2::WebACLAssociation}
Properties:
  resource_arn: ResourceArn
  web_acl_arn: WebACLArn
Attributes:
  id: {Value: '"${self.web_acl_arn},${self.resource_arn}"'}
Checked: {Against: requests}
