Version: 1
ResourceType: {From: aws_ses_receipt_rule, To: AWS::SES::ReceiptRule}
Let:
  # Each kind of action has a block of its own, and their positions give the order of all.
  actions: >-
    merge(
      {for a in self.add_header_action : format("%04d", a.position) => {AddHeaderAction = {HeaderName = a.header_name, HeaderValue = a.header_value}}},
      {for a in self.bounce_action : format("%04d", a.position) => {BounceAction = {Message = a.message, Sender = a.sender, SmtpReplyCode = a.smtp_reply_code, StatusCode = a.status_code, TopicArn = a.topic_arn}}},
      {for a in self.lambda_action : format("%04d", a.position) => {LambdaAction = {FunctionArn = a.function_arn, InvocationType = a.invocation_type, TopicArn = a.topic_arn}}},
      {for a in self.s3_action : format("%04d", a.position) => {S3Action = {BucketName = a.bucket_name, IamRoleArn = a.iam_role_arn, KmsKeyArn = a.kms_key_arn, ObjectKeyPrefix = a.object_key_prefix, TopicArn = a.topic_arn}}},
      {for a in self.sns_action : format("%04d", a.position) => {SNSAction = {Encoding = a.encoding, TopicArn = a.topic_arn}}},
      {for a in self.stop_action : format("%04d", a.position) => {StopAction = {Scope = a.scope, TopicArn = a.topic_arn}}},
      {for a in self.workmail_action : format("%04d", a.position) => {WorkmailAction = {OrganizationArn = a.organization_arn, TopicArn = a.topic_arn}}})
Properties:
  rule_set_name: RuleSetName
  after: After
  name: Rule.Name
  enabled: {To: Rule.Enabled, Default: false}
  scan_enabled: {To: Rule.ScanEnabled, Default: false}
  recipients: Rule.Recipients
  tls_policy: Rule.TlsPolicy
Set:
  Rule.Actions: values(actions)
Attributes:
  id: {Value: self.name}
  arn: {Value: '"arn:${partition}:ses:${region}:${account}:receipt-rule-set/${self.rule_set_name}:receipt-rule/${self.name}"'}
