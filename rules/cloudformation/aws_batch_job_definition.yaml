Version: 1
ResourceType: {From: aws_batch_job_definition, To: AWS::Batch::JobDefinition}
# The JSON has the names of the API, which CloudFormation spells with a capital.
Let:
  lists: '["Devices", "Environment", "MountPoints", "ResourceRequirements", "SecretOptions", "Secrets", "Tmpfs", "Ulimits"]'
  objects: >-
    ["EphemeralStorage", "FargatePlatformConfiguration", "LinuxParameters", "LogConfiguration", "NetworkConfiguration",
    "RepositoryCredentials", "RuntimePlatform"]
Properties:
  name: JobDefinitionName
  type: Type
  parameters: Parameters
  platform_capabilities: PlatformCapabilities
  propagate_tags: {To: PropagateTags, Default: false}
  scheduling_priority: {To: SchedulingPriority, ZeroIsUnset: true}
  timeout: {To: Timeout, Type: Map, Schema: {attempt_duration_seconds: AttemptDurationSeconds}}
  retry_strategy:
    To: RetryStrategy
    Type: Map
    Schema:
      attempts: Attempts
      evaluate_on_exit:
        To: EvaluateOnExit
        Type: List
        Schema:
          action: Action
          on_exit_code: OnExitCode
          on_reason: OnReason
          on_status_reason: OnStatusReason
  deregister_on_new_revision: {Default: true, OnDelete: 'the stack deregisters the old revision when an update makes a new one; give the resource an UpdateReplacePolicy of Retain to keep it'}
  tags: Tags
Set:
  ContainerProperties: >-
    given(self.container_properties) ? {for k, v in document(self.container_properties) : title(k) => contains(lists, title(k)) ? [for
    x in v : {for k2, v2 in x : title(k2) => v2}] : contains(objects, title(k)) ? {for k2, v2 in v : title(k2) => contains(lists,
    title(k2)) ? [for x in v2 : {for k3, v3 in x : title(k3) => v3}] : title(k2) == "Capabilities" ? {for k3, v3 in v2 : title(k3) =>
    v3} : v2 if given(v2)} : title(k) == "Volumes" ? [for x in v : {for k2, v2 in x : title(k2) => title(k2) == "Name" ? v2 : {for k3,
    v3 in v2 : title(k3) => title(k3) == "AuthorizationConfig" ? {for k4, v4 in v3 : title(k4) => v4} : v3}}] : v if given(v)} : null
Attributes:
  id: {Value: ref()}
  arn: {Value: ref()}
  revision: {Value: 'split(":", ref())[6]'}
  arn_prefix: {Value: '"arn:${partition}:batch:${region}:${account}:job-definition/${self.name}"'}
Checked: {Against: requests}
