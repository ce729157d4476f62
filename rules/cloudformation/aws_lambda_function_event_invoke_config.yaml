Version: 1
ResourceType: {From: aws_lambda_function_event_invoke_config, To: AWS::Lambda::EventInvokeConfig}
Properties:
  function_name: FunctionName
  maximum_event_age_in_seconds: MaximumEventAgeInSeconds
  maximum_retry_attempts: {To: MaximumRetryAttempts, Default: 2}
  destination_config:
    To: DestinationConfig
    Type: Map
    Schema:
      on_failure:
        To: OnFailure
        Type: Map
        Schema:
          destination: Destination
      on_success:
        To: OnSuccess
        Type: Map
        Schema:
          destination: Destination
Set:
  Qualifier: 'first(self.qualifier, "$LATEST")'
Attributes:
  id: {Value: 'given(self.qualifier) ? "${self.function_name}:${self.qualifier}" : self.function_name'}
Checked:
  Against: requests
  Differences:
    - Written: [Qualifier=$LATEST]
      Reason: CloudFormation needs a qualifier, and this one names the unpublished function
