Version: 1
Draft: true
ResourceType: {From: aws_wafregional_web_acl_association, To: AWS::WAFRegional::WebACLAssociation}
Properties:
  resource_arn: ResourceArn
  web_acl_id: WebACLId
Attributes:
  id: {Value: '"${self.web_acl_id}:${self.resource_arn}"'}
