Version: 1
Draft: true
ResourceType: {From: aws_lambda_function_event_invoke_config, To: AWS::Lambda::EventInvokeConfig}
Properties:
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
  function_name: FunctionName
  maximum_event_age_in_seconds: MaximumEventAgeInSeconds
  maximum_retry_attempts: MaximumRetryAttempts
  qualifier: Qualifier
