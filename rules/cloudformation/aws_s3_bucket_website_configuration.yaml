Version: 1
ResourceType: {From: aws_s3_bucket_website_configuration}
Let:
  endpoint: 'split("/", att("WebsiteURL"))[2]'
Properties:
  expected_bucket_owner: {Harmless: "it only guards the request, and the bucket is in this stack"}
  index_document: {Type: Map, Schema: {suffix: WebsiteConfiguration.IndexDocument}}
  error_document: {Type: Map, Schema: {key: WebsiteConfiguration.ErrorDocument}}
  redirect_all_requests_to: {To: WebsiteConfiguration.RedirectAllRequestsTo, Type: Map, Schema: {host_name: HostName, protocol: Protocol}}
  routing_rules: {To: WebsiteConfiguration.RoutingRules, Value: '[for r in jsondecode(value) : {RedirectRule = r.Redirect, RoutingRuleCondition = try(r.Condition, null)}]'}
  routing_rule:
    To: WebsiteConfiguration.RoutingRules
    Type: List
    Schema:
      condition: {To: RoutingRuleCondition, Type: Map, Schema: {http_error_code_returned_equals: HttpErrorCodeReturnedEquals, key_prefix_equals: KeyPrefixEquals}}
      redirect:
        To: RedirectRule
        Type: Map
        Schema:
          host_name: HostName
          http_redirect_code: HttpRedirectCode
          protocol: Protocol
          replace_key_with: ReplaceKeyWith
          replace_key_prefix_with: {To: ReplaceKeyPrefixWith, KeepEmpty: true}
Fold:
  # The bucket may be named by way of its policy or another of its settings.
  - {Into: 'startswith(peer_type(self.bucket), "aws_s3_bucket_") ? peer(self.bucket, "bucket") : self.bucket', Type: aws_s3_bucket}
Attributes:
  id: {Value: self.bucket}
  website_endpoint: {Value: endpoint}
  website_domain: {Value: '"s3-website${split(".s3-website", endpoint)[1]}"'}
Checked: {Against: requests}
