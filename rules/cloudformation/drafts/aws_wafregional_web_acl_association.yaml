Version: 1
Draft: true
ResourceType: {From: aws_wafregional_web_acl_association, To: AWS::WAFRegional::WebACLAssociation}
Properties:
  resource_arn: ResourceArn
  web_acl_id: WebACLId
