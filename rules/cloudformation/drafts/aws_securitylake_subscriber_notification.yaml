Version: 1
Draft: true
ResourceType: {From: aws_securitylake_subscriber_notification, To: AWS::SecurityLake::SubscriberNotification}
Properties:
  configuration:
    To: NotificationConfiguration
    Type: Map
    Schema:
      https_notification_configuration:
        To: HttpsNotificationConfiguration
        Type: Map
        Schema:
          authorization_api_key_name: AuthorizationApiKeyName
          authorization_api_key_value: {To: AuthorizationApiKeyValue, Secret: true}
          endpoint: Endpoint
          http_method: HttpMethod
          target_role_arn: TargetRoleArn
Attributes:
  subscriber_endpoint: SubscriberEndpoint
# Unmapped: configuration.sqs_notification_configuration, subscriber_id
