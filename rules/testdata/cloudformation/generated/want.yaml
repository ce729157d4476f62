AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  AmiUbuntuId:
    Type: String
    Description: What Terraform looks up as data.aws_ami.ubuntu.id, for {filter = [{name = name, values = [ubuntu/images/hvm-ssd/ubuntu-jammy-22.04-amd64-server-*]}], most_recent = true, owners = [099720109477]}. Leave it empty to have the stack supply it
    Default: ""
  RandomIdBucketHex:
    Type: String
    Description: What Terraform generates as random_id.bucket.hex, for {"byte_length" = 6, "prefix" = "logs-"}. Leave it empty to have the stack supply it
    Default: ""
  RandomPasswordAdminResult:
    Type: String
    Description: What Terraform generates as random_password.admin.result, for {"length" = 20, "min_special" = 1, "override_special" = "!#$%"}. Leave it empty to have the stack supply it
    Default: ""
    AllowedPattern: '^[^"\\\x00-\x1f]*$'
    NoEcho: true
  RandomPetTopicId:
    Type: String
    Description: What Terraform generates as random_pet.topic.id, for {"prefix" = "alerts"}. Leave it empty to have the stack supply it
    Default: ""
  RandomStringQueueResult:
    Type: String
    Description: What Terraform generates as random_string.queue.result, for {"length" = 12, "min_upper" = 2, "special" = false}. Leave it empty to have the stack supply it
    Default: ""
  RandomStringShortResult:
    Type: String
    Description: What Terraform generates as random_string.short.result, for {"length" = 6}. Leave it empty to have the stack supply it
    Default: ""
  RandomUuidRunResult:
    Type: String
    Description: What Terraform generates as random_uuid.run.result. Leave it empty to have the stack supply it
    Default: ""
  SecretsmanagerSecretVersionDbSecretStringPort:
    Type: String
    Description: What Terraform looks up as data.aws_secretsmanager_secret_version.db.secret_string.port, for {secret_id = data.aws_secretsmanager_secret.db.id}. Leave it empty to have the stack supply it
    Default: ""
    NoEcho: true
  SecretsmanagerSecretVersionDbSecretStringUsername:
    Type: String
    Description: What Terraform looks up as data.aws_secretsmanager_secret_version.db.secret_string.username, for {secret_id = data.aws_secretsmanager_secret.db.id}. Leave it empty to have the stack supply it
    Default: ""
    NoEcho: true
  SsmParameterMasterValue:
    Type: String
    Description: What Terraform looks up as data.aws_ssm_parameter.master.value, for {name = /db/master}. Leave it empty to have the stack supply it
    Default: ""
    NoEcho: true
  SsmParameterTeamArn:
    Type: String
    Description: What Terraform looks up as data.aws_ssm_parameter.team.arn, for {name = /org/team}. Leave it empty to have the stack supply it
    Default: ""
  SsmParameterTeamInsecureValue:
    Type: String
    Description: What Terraform looks up as data.aws_ssm_parameter.team.insecure_value, for {name = /org/team}. Leave it empty to have the stack supply it
    Default: ""
Conditions:
  NoAmiUbuntuId:
    Fn::Equals:
      - Ref: AmiUbuntuId
      - ""
  NoRandomIdBucketHex:
    Fn::Equals:
      - Ref: RandomIdBucketHex
      - ""
  NoRandomPasswordAdminResult:
    Fn::Equals:
      - Ref: RandomPasswordAdminResult
      - ""
  NoRandomPetTopicId:
    Fn::Equals:
      - Ref: RandomPetTopicId
      - ""
  NoRandomStringQueueResult:
    Fn::Equals:
      - Ref: RandomStringQueueResult
      - ""
  NoRandomStringShortResult:
    Fn::Equals:
      - Ref: RandomStringShortResult
      - ""
  NoRandomUuidRunResult:
    Fn::Equals:
      - Ref: RandomUuidRunResult
      - ""
  NoSecretsmanagerSecretVersionDbSecretStringPort:
    Fn::Equals:
      - Ref: SecretsmanagerSecretVersionDbSecretStringPort
      - ""
  NoSecretsmanagerSecretVersionDbSecretStringUsername:
    Fn::Equals:
      - Ref: SecretsmanagerSecretVersionDbSecretStringUsername
      - ""
  NoSsmParameterMasterValue:
    Fn::Equals:
      - Ref: SsmParameterMasterValue
      - ""
  NoSsmParameterTeamArn:
    Fn::Equals:
      - Ref: SsmParameterTeamArn
      - ""
  NoSsmParameterTeamInsecureValue:
    Fn::Equals:
      - Ref: SsmParameterTeamInsecureValue
      - ""
Resources:
  InstancePublishedImageSJRKNMSKOX:
    Type: AWS::EC2::Instance
    Properties:
      ImageId:
        Fn::If:
          - NoAmiUbuntuId
          - "{{resolve:ssm:/aws/service/canonical/ubuntu/server/22.04/stable/current/amd64/hvm/ebs-gp2/ami-id}}"
          - Ref: AmiUbuntuId
      InstanceType: t3.micro
      Tags:
        - Key: Name
          Value:
            Fn::Sub:
              - web-${Part1}
              - Part1:
                  Fn::If:
                    - NoRandomStringShortResult
                    - Fn::Sub:
                        - ${Part1}qb
                        - Part1:
                            Fn::Select:
                              - 3
                              - Fn::Split:
                                  - "-"
                                  - Fn::Select:
                                      - 2
                                      - Fn::Split:
                                          - /
                                          - Ref: AWS::StackId
                    - Ref: RandomStringShortResult
  PasswordAdminUERKYUQPVN:
    Type: AWS::SecretsManager::Secret
    Condition: NoRandomPasswordAdminResult
    Properties:
      Description: A random password for this stack
      GenerateSecretString:
        ExcludeCharacters: '"&''()*+,-./:;<=>?@[\]^_`{|}~'
        ExcludeLowercase: false
        ExcludeNumbers: false
        ExcludePunctuation: false
        ExcludeUppercase: false
        PasswordLength: 20
        RequireEachIncludedType: true
  RdsClusterMainOVUXVZPUQE:
    Type: AWS::RDS::DBCluster
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      BackupRetentionPeriod: 1
      Engine: aurora-postgresql
      EngineMode: provisioned
      MasterUserPassword:
        Fn::If:
          - NoSsmParameterMasterValue
          - "{{resolve:ssm-secure:/db/master}}"
          - Ref: SsmParameterMasterValue
      MasterUsername:
        Fn::If:
          - NoSecretsmanagerSecretVersionDbSecretStringUsername
          - "{{resolve:secretsmanager:prod/db:SecretString:username}}"
          - Ref: SecretsmanagerSecretVersionDbSecretStringUsername
      Port:
        Fn::If:
          - NoSecretsmanagerSecretVersionDbSecretStringPort
          - "{{resolve:secretsmanager:prod/db:SecretString:port}}"
          - Ref: SecretsmanagerSecretVersionDbSecretStringPort
  S3BucketLogsRARHIQCUEM:
    Type: AWS::S3::Bucket
    Properties:
      BucketName:
        Fn::If:
          - NoRandomIdBucketHex
          - Fn::Sub:
              - logs-${Part1}3e41
              - Part1:
                  Fn::Select:
                    - 0
                    - Fn::Split:
                        - "-"
                        - Fn::Select:
                            - 2
                            - Fn::Split:
                                - /
                                - Ref: AWS::StackId
          - Ref: RandomIdBucketHex
  SecretsmanagerSecretAdminHAOYHRYUNT:
    Type: AWS::SecretsManager::Secret
    Properties:
      SecretString:
        Fn::Sub:
          - '{"password":"${Part1}","username":"admin"}'
          - Part1:
              Fn::If:
                - NoRandomPasswordAdminResult
                - Fn::Sub: "{{resolve:secretsmanager:${PasswordAdminUERKYUQPVN}}}"
                - Ref: RandomPasswordAdminResult
  SnsTopicAlertsDRGTXPYFHK:
    Type: AWS::SNS::Topic
    Properties:
      TopicName:
        Fn::If:
          - NoRandomPetTopicId
          - Fn::Sub:
              - alerts-nywo-${Part1}
              - Part1:
                  Fn::Select:
                    - 0
                    - Fn::Split:
                        - "-"
                        - Fn::Select:
                            - 2
                            - Fn::Split:
                                - /
                                - Ref: AWS::StackId
          - Ref: RandomPetTopicId
  SqsQueueJobsUHLJIIXFYJ:
    Type: AWS::SQS::Queue
    Properties:
      MaximumMessageSize: 262144
      QueueName:
        Fn::Sub:
          - jobs-${Part1}
          - Part1:
              Fn::If:
                - NoRandomStringQueueResult
                - Fn::Sub:
                    - ${Part1}xpXP
                    - Part1:
                        Fn::Select:
                          - 0
                          - Fn::Split:
                              - "-"
                              - Fn::Select:
                                  - 2
                                  - Fn::Split:
                                      - /
                                      - Ref: AWS::StackId
                - Ref: RandomStringQueueResult
      Tags:
        - Key: Run
          Value:
            Fn::If:
              - NoRandomUuidRunResult
              - Fn::Sub:
                  - ${Part1}-5a9d-4efc-82df-66ef386e364b
                  - Part1:
                      Fn::Select:
                        - 0
                        - Fn::Split:
                            - "-"
                            - Fn::Select:
                                - 2
                                - Fn::Split:
                                    - /
                                    - Ref: AWS::StackId
              - Ref: RandomUuidRunResult
        - Key: Team
          Value:
            Fn::If:
              - NoSsmParameterTeamInsecureValue
              - "{{resolve:ssm:/org/team}}"
              - Ref: SsmParameterTeamInsecureValue
Outputs:
  Parameter:
    Value:
      Fn::If:
        - NoSsmParameterTeamArn
        - Fn::Sub: arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/org/team
        - Ref: SsmParameterTeamArn
