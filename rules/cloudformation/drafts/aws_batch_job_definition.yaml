Version: 1
Draft: true
ResourceType: {From: aws_batch_job_definition, To: AWS::Batch::JobDefinition}
Properties:
  eks_properties:
    To: EksProperties
    Type: Map
    Schema:
      pod_properties:
        To: PodProperties
        Type: Map
        Schema:
          containers:
            To: Containers
            Type: List
            Schema:
              args: Args
              command: Command
              env:
                To: Env
                Type: List
                Schema:
                  name: Name
                  value: Value
              image: Image
              image_pull_policy: ImagePullPolicy
              name: Name
              resources:
                To: Resources
                Type: Map
                Schema:
                  limits: Limits
                  requests: Requests
              security_context:
                To: SecurityContext
                Type: Map
                Schema:
                  allow_privilege_escalation: AllowPrivilegeEscalation
                  privileged: Privileged
                  read_only_root_file_system: ReadOnlyRootFilesystem
                  run_as_group: RunAsGroup
                  run_as_non_root: RunAsNonRoot
                  run_as_user: RunAsUser
              volume_mounts:
                To: VolumeMounts
                Type: List
                Schema:
                  mount_path: MountPath
                  name: Name
                  read_only: ReadOnly
          dns_policy: DnsPolicy
          host_network: HostNetwork
          image_pull_secret:
            To: ImagePullSecrets
            Type: List
            Schema:
              name: Name
          init_containers:
            To: InitContainers
            Type: List
            Schema:
              args: Args
              command: Command
              env:
                To: Env
                Type: List
                Schema:
                  name: Name
                  value: Value
              image: Image
              image_pull_policy: ImagePullPolicy
              name: Name
              resources:
                To: Resources
                Type: Map
                Schema:
                  limits: Limits
                  requests: Requests
              security_context:
                To: SecurityContext
                Type: Map
                Schema:
                  allow_privilege_escalation: AllowPrivilegeEscalation
                  privileged: Privileged
                  read_only_root_file_system: ReadOnlyRootFilesystem
                  run_as_group: RunAsGroup
                  run_as_non_root: RunAsNonRoot
                  run_as_user: RunAsUser
              volume_mounts:
                To: VolumeMounts
                Type: List
                Schema:
                  mount_path: MountPath
                  name: Name
                  read_only: ReadOnly
          metadata:
            To: Metadata
            Type: Map
            Schema:
              labels: Labels
          service_account_name: ServiceAccountName
          share_process_namespace: ShareProcessNamespace
          volumes:
            To: Volumes
            Type: List
            Schema:
              empty_dir:
                To: EmptyDir
                Type: Map
                Schema:
                  medium: Medium
                  size_limit: SizeLimit
              host_path:
                To: HostPath
                Type: Map
                Schema:
                  path: Path
              name: Name
              secret:
                To: Secret
                Type: Map
                Schema:
                  optional: Optional
                  secret_name: SecretName
  name: JobDefinitionName
  parameters: Parameters
  platform_capabilities: PlatformCapabilities
  propagate_tags: PropagateTags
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
  scheduling_priority: SchedulingPriority
  tags: Tags
  timeout:
    To: Timeout
    Type: Map
    Schema:
      attempt_duration_seconds: AttemptDurationSeconds
  type: Type
Attributes:
  arn: JobDefinitionArn
# Unmapped: container_properties, deregister_on_new_revision, ecs_properties, node_properties
