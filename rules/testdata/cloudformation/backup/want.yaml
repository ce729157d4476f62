AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  BackupPlanMainCDWLEOBOKC:
    Type: AWS::Backup::BackupPlan
    DependsOn:
      - BackupVaultMainGVSVDVDWPN
    Properties:
      BackupPlan:
        AdvancedBackupSettings:
          - BackupOptions:
              WindowsVSS: enabled
            ResourceType: EC2
        BackupPlanName: main
        BackupPlanRule:
          - CompletionWindowMinutes: 180
            EnableContinuousBackup: false
            RuleName: daily
            StartWindowMinutes: 60
            TargetBackupVault: main
          - CompletionWindowMinutes: 360
            CopyActions:
              - DestinationBackupVaultArn: arn:aws:backup:eu-north-1:111122223333:backup-vault:copies
                Lifecycle:
                  DeleteAfterDays: 90
                  OptInToArchiveForSupportedResources: false
            EnableContinuousBackup: false
            Lifecycle:
              DeleteAfterDays: 365
              MoveToColdStorageAfterDays: 30
              OptInToArchiveForSupportedResources: true
            RecoveryPointTags:
              Kind: monthly
            RuleName: monthly
            ScanActions:
              - MalwareScanner: GUARDDUTY
                ScanMode: FULL_SCAN
            ScheduleExpression: cron(0 3 1 * ? *)
            ScheduleExpressionTimezone: Europe/Dublin
            StartWindowMinutes: 120
            TargetBackupVault: main
            TargetLogicallyAirGappedBackupVaultArn: arn:aws:backup:eu-west-1:111122223333:backup-vault:gapped
        ScanSettings:
          - MalwareScanner: GUARDDUTY
            ResourceTypes:
              - EBS
            ScannerRoleArn: arn:aws:iam::111122223333:role/service
      BackupPlanTags:
        Team: data
  BackupSelectionMainVMHPBGUXCM:
    Type: AWS::Backup::BackupSelection
    Properties:
      BackupPlanId:
        Ref: BackupPlanMainCDWLEOBOKC
      BackupSelection:
        Conditions:
          StringEquals:
            - ConditionKey: aws:ResourceTag/Team
              ConditionValue: data
          StringLike:
            - ConditionKey: aws:ResourceTag/App
              ConditionValue: shop*
          StringNotEquals:
            - ConditionKey: aws:ResourceTag/Stage
              ConditionValue: test
          StringNotLike:
            - ConditionKey: aws:ResourceTag/Name
              ConditionValue: tmp*
        IamRoleArn: arn:aws:iam::111122223333:role/service
        ListOfTags:
          - ConditionKey: Backup
            ConditionType: STRINGEQUALS
            ConditionValue: "yes"
        NotResources:
          - arn:aws:s3:::*
        Resources:
          - "*"
        SelectionName: tagged
  BackupVaultMainGVSVDVDWPN:
    Type: AWS::Backup::BackupVault
    Properties:
      AccessPolicy:
        Statement:
          - Action: backup:CopyIntoBackupVault
            Effect: Allow
            Principal:
              AWS: "111122223333"
            Resource:
              Fn::Sub: arn:${AWS::Partition}:backup:${AWS::Region}:${AWS::AccountId}:backup-vault:main
        Version: "2012-10-17"
      BackupVaultName: main
      BackupVaultTags:
        Team: data
      EncryptionKeyArn: arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
      LockConfiguration:
        ChangeableForDays: 3
        MaxRetentionDays: 400
        MinRetentionDays: 7
      Notifications:
        BackupVaultEvents:
          - BACKUP_JOB_COMPLETED
        SNSTopicArn: arn:aws:sns:eu-west-1:111122223333:alerts
