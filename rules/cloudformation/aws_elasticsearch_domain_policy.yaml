Version: 1
ResourceType: {From: aws_elasticsearch_domain_policy}
Properties:
  access_policies: {To: AccessPolicies, Handler: json_load}
Fold:
  - {Into: self.domain_name, Type: aws_elasticsearch_domain}
